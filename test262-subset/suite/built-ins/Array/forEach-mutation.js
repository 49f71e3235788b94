/*---
esid: sec-array.prototype.foreach
description: ForEach sees changes within the first length and nothing beyond it
---*/

const array = [1, 2, 3, ,];
const seen = [];
array.forEach((value, index) => {
  seen.push(value);
  if (index === 0) {
    array[1] = 'changed';
    delete array[2];
    array[3] = 0.5;
    array.push('beyond');
  }
});
assert.compareArray(seen, [1, 'changed', 0.5]);
