/*---
description: Only includes finds NaN, and both zeros are equal
features: [Float64Array]
---*/
const array = Float64Array.of(NaN, -0, 0);
assert.compareArray([array.includes(NaN), array.indexOf(NaN)], [true, -1]);
assert.compareArray([array.indexOf(0), array.lastIndexOf(-0), array.lastIndexOf(0, undefined)], [1, 2, -1]);
