/*---
esid: sec-set.prototype.difference
description: A result made from a set with deleted values grows apart from it
features: [set-methods]
---*/

const own = new Set([1, 2, 3, 4]);
own.delete(1);
const result = own.difference(new Set([3])).add(5);
own.add(6);
assert.compareArray([...result], [2, 4, 5]);
assert.compareArray([...own], [2, 3, 4, 6]);
