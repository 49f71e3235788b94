/*---
esid: sec-array.prototype.fill
description: Fill stores any value exactly, and only within the range
---*/

for (const value of [7, -(2 ** 31), -0, NaN, 'x', undefined]) {
  const array = [1, , , 4].fill(value, -3, -2);
  assert.compareArray(array, [1, value, undefined, 4]);
  assert.compareArray(Object.keys(array), ['0', '1', '3']);
}
