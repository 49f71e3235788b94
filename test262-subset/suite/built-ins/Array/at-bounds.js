/*---
esid: sec-array.prototype.at
description: At counts from either end and reads nothing outside the length
features: [Array.prototype.at]
---*/

const list = { length: 2, 0: 'a', 1: 'b', 2: 'beyond', '-1': 'before' };
const results = [-1, -0.9, NaN, 2, -3, Infinity, -Infinity].map((index) => [].at.call(list, index));
assert.compareArray(results, ['b', 'a', 'a', undefined, undefined, undefined, undefined]);
