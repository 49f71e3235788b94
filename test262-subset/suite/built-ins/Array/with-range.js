/*---
esid: sec-array.prototype.with
description: With refuses an index outside the array rather than clamping it
features: [change-array-by-copy]
---*/

for (const index of [2, -3, Infinity, -Infinity]) assert.throws(RangeError, () => [1, 2].with(index, 0));
assert.compareArray([1, 2].with(NaN, 0.5), [0.5, 2]);
