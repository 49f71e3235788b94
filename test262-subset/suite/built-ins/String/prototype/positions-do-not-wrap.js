/*---
esid: sec-string.prototype.charat
description: A position is truncated towards zero, and never reduced to 32 bits
---*/

assert.sameValue('ab'.charAt(2 ** 32), '');
assert.sameValue('ab'.charAt(-0.9), 'a');
assert.sameValue('ab'.charCodeAt(2 ** 32 + 1), NaN);
assert.sameValue('ab'.charCodeAt(NaN), 97);
