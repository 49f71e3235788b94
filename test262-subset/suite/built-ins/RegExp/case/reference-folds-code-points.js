/*---
esid: sec-backreference-matcher
description: A reference folds astral letters only under a Unicode flag
---*/

const deseret = '\u{10400}\u{10428}';
assert.sameValue(/^(.)\1$/iu.test(deseret), true);
assert.sameValue(/^(..)\1$/i.test(deseret), false);
assert.sameValue(/^(\xe9x)\1$/i.test('\xe9x\xc9X'), true);
