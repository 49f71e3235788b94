/*---
esid: sec-array.prototype.filter
description: Filter keeps the value that it read, not what the callback left there
---*/

assert.compareArray([1, 2, 3].filter((value, index, array) => { array[index] = 0; return value !== 2; }), [1, 3]);
