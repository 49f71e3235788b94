/*---
esid: sec-trimstring
description: Trimming removes the language's white space and no other control
features: [string-trimming, String.prototype.trimStart, String.prototype.trimEnd]
---*/

assert.sameValue('\ufeff\xa0\u2028 a\u3000\v'.trim(), 'a');
assert.sameValue('\0\x1f\x85\u180e\u200b'.trim().length, 5);
assert.sameValue(' a '.trimStart() + ' a '.trimEnd(), 'a  a');
assert.sameValue(String.prototype.trimLeft, String.prototype.trimStart);
