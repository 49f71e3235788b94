/*---
esid: sec-advancestringindex
description: An empty match advances by a code point only under a Unicode flag
features: [Symbol.replace]
---*/

assert.sameValue('\u{1f98f}'.replace(/(?:)/gu, '-'), '-\u{1f98f}-');
assert.sameValue('\u{1f98f}'.replace(/(?:)/g, '-'), '-\ud83e-\udd8f-');
assert.sameValue('baac'.replace(/a*/g, '-'), '-b--c-');
