/*---
esid: sec-array.prototype.map
description: The result has the first length, the same holes, and values of any type
---*/

const source = [, 0, 1, 2, 3];
const result = source.map((index) => { source.length = 4; return [1, 0.5, 'x'][index]; });
assert.compareArray(result, [undefined, 1, 0.5, 'x', undefined]);
assert.compareArray(Object.keys(result), ['1', '2', '3']);
