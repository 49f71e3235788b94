/*---
description: Clamped elements saturate, and round ties to even
features: [Uint8ClampedArray]
---*/
const array = new Uint8ClampedArray(7);
[0.5, 1.5, 2.5, 254.6, 1e10, -3, NaN].forEach((value, i) => (array[i] = value));
assert.compareArray(array, [0, 2, 2, 255, 255, 0, 0]);
