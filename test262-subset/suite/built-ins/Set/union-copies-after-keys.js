/*---
esid: sec-set.prototype.union
description: The receiver is copied after the argument's iterator is opened
features: [set-methods]
---*/

const own = new Set([1]);
const other = { size: 1, has() {}, keys() { own.add(2); return [-0].values(); } };
assert.compareArray([...own.union(other)], [1, 2, 0]);
