/*---
esid: sec-iterator.prototype.includes
description: The number to skip must already be a whole number
features: [iterator-includes]
---*/

assert([1].values().includes(1, -0));
for (const skip of ['1', null, 0.5, NaN]) assert.throws(TypeError, () => [].values().includes(1, skip));
for (const skip of [-1, -Infinity, 2 ** 53]) assert.throws(RangeError, () => [].values().includes(1, skip));
