/*---
esid: sec-set.prototype.union
description: A union is a new plain set, built without calling add
features: [set-methods]
---*/

class Special extends Set {}
const own = new Special([2, 1]);
const other = new Map([[3, 'x'], [1, 'y']]);
Set.prototype.add = null;
const union = own.union(other);
assert.compareArray([...union], [2, 1, 3]);
assert.sameValue(union.constructor, Set);
assert.sameValue(own.size, 2);
