/*---
esid: sec-array.prototype.pop
description: Removed elements do not come back when the array grows
---*/

for (const array of [[1, 2, 3], [0.5, 1.5, 2.5], ['a', 'b', 'c']]) {
  array.pop();
  array.shift();
  array.length = 3;
  assert.compareArray(Object.keys(array), ['0']);
}
