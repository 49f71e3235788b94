/*---
esid: sec-array.prototype.splice
description: A missing count removes the rest, and an undefined one removes nothing
---*/

assert.compareArray([1, 2, 3].splice(), []);
assert.compareArray([1, 2, 3].splice(undefined), [1, 2, 3]);
assert.compareArray([1, 2, 3].splice(1), [2, 3]);
assert.compareArray([1, 2, 3].splice(1, undefined), []);
assert.compareArray([1, 2, 3].splice(-2, Infinity), [2, 3]);
