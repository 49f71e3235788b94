/*---
esid: sec-string.prototype.at
description: Negative positions count from the end, in code units
features: [String.prototype.at]
---*/

assert.sameValue('a\u{1f98f}'.at(-1), '\udd8f');
assert.sameValue('ab'.at(-2), 'a');
assert.sameValue('ab'.at(-3), undefined);
assert.sameValue('ab'.at(-Infinity), undefined);
