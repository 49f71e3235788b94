/*---
esid: sec-array.prototype.push
description: Pushing values of other types changes none of the earlier ones
---*/

const array = [];
const values = [1, -(2 ** 31), 2 ** 31, -0, NaN, 'text', undefined];
values.forEach((value, index) => assert.sameValue(array.push(value), index + 1));
assert.compareArray(array, values);
