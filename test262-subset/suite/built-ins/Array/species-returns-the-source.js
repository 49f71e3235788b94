/*---
esid: sec-array.prototype.slice
description: A slice may be written into the array that it is read from
features: [Symbol.species]
---*/

const array = [1, 2, 3, 4];
array.constructor = { [Symbol.species]: function () { return array; } };
assert.sameValue(array.slice(1, 3), array);
assert.compareArray(array, [2, 3]);
