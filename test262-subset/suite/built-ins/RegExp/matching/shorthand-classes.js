/*---
esid: sec-compiletocharset
description: Digits and word characters are ASCII, while spaces are not
---*/

assert.sameValue(/\d/u.test('\u0663'), false);
assert.sameValue(/\w/u.test('\xe9'), false);
assert.sameValue(/^\s+$/.test('\ufeff\xa0\u2003\u3000\v'), true);
assert.sameValue(/\s/.test('\u180e\u200b\x85\x1c'), false);
