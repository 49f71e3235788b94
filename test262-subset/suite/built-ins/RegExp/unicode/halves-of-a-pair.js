/*---
esid: sec-pattern-semantics
description: Under u a lone surrogate never matches half of a pair
---*/

const pair = '\u{1f98f}';
assert.sameValue(/\ud83e/u.test(pair), false);
assert.sameValue(/\udd8f/u.test(pair), false);
assert.sameValue(/\udd8f/.test(pair), true);
assert.sameValue(/\u{d83e}\u{dd8f}/u.test(pair), false);
assert.sameValue(/\ud83e\udd8f/u.test(pair), true);
