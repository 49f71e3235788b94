/*---
esid: sec-array.prototype.tospliced
description: The limit is on the result's length, with a different error past 2 ** 53
features: [change-array-by-copy]
---*/

assert.compareArray([].toSpliced.call({ length: 2 ** 40, 0: 'a' }, 1), ['a']);
assert.throws(RangeError, () => [].toSpliced.call({ length: 2 ** 32 - 1 }, 0, 0, 'x'));
assert.throws(TypeError, () => [].toSpliced.call({ length: 2 ** 53 - 1 }, 0, 0, 'x'));
