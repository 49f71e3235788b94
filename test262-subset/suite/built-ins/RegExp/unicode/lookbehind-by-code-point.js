/*---
esid: sec-compileassertion
description: A lookbehind steps back over a whole pair
features: [regexp-lookbehind]
---*/

assert.sameValue(/(?<=^.)x/u.test('\u{1f98f}x'), true);
assert.sameValue(/(?<=\udd8f)x/u.test('\u{1f98f}x'), false);
