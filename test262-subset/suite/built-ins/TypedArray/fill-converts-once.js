/*---
description: fill converts its value once, and keeps the sign of zero
features: [TypedArray]
---*/
let conversions = 0;
assert.compareArray(new Int32Array(4).fill({ valueOf: () => ++conversions }, 1, -1), [0, 1, 1, 0]);
assert.compareArray(new Float32Array(2).fill(-0), [-0, -0]);
assert.compareArray(Float64Array.of(1, 2, 3).fill(0, 1, 2), [1, 0, 3]);
