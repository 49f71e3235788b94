/*---
esid: sec-set.prototype.intersection
description: Values that has adds to the receiver are tested too
features: [set-methods]
---*/

const own = new Set([1, 2]);
const other = { size: Infinity, has(value) { own.delete(2); own.add(3); return value; }, keys() {} };
assert.compareArray([...own.intersection(other)], [1, 3]);
