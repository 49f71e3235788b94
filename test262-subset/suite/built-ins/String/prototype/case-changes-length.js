/*---
esid: sec-string.prototype.touppercase
description: Case mapping may lengthen a string, leave Latin-1, or act on astral letters
---*/

assert.sameValue('\xdf\ufb01'.toUpperCase(), 'SSFI');
assert.sameValue('\xff\xb5'.toUpperCase(), '\u0178\u039c');
assert.sameValue('\u0130'.toLowerCase(), 'i\u0307');
assert.sameValue('\u{10400}\ud801'.toLowerCase(), '\u{10428}\ud801');
