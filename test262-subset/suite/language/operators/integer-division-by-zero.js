/*---
description: Dividing integers by zero gives infinities and NaN
---*/
const divide = (a, b) => [a / b, a % b];
assert.compareArray(divide(7, 0), [Infinity, NaN]);
assert.compareArray(divide(-7, 0), [-Infinity, NaN]);
assert.compareArray(divide(0, 0), [NaN, NaN]);
assert.compareArray(divide(7, 2), [3.5, 1]);
