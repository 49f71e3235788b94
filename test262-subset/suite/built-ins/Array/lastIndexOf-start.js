/*---
esid: sec-array.prototype.lastindexof
description: An undefined start is zero, unlike a missing one
---*/

const array = [1, 1, 1];
assert.sameValue(array.lastIndexOf(1), 2);
assert.compareArray([undefined, -0, -2, -4, Infinity, -Infinity].map((from) => array.lastIndexOf(1, from)), [0, 0, 1, -1, 2, -1]);
