/*---
esid: sec-set.prototype.difference
description: The size of the argument chooses between has and keys
features: [set-methods]
---*/

const own = new Set([1, 2, 3]);
const other = (size) => ({ size, has: (value) => value === 1, keys: () => [2].values() });
assert.compareArray([...own.difference(other(3))], [2, 3]);
assert.compareArray([...own.difference(other(2.9))], [1, 3]);
