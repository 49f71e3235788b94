/*---
description: Each float type rounds to its own precision, and keeps -0
features: [Float16Array, Float32Array, Float64Array]
---*/
assert.compareArray(new Float16Array([2049, 2 ** -24, 2 ** -25, -0]), [2048, 2 ** -24, 0, -0]);
assert.compareArray(new Float32Array([2 ** 24 + 1, 1e39, -0]), [2 ** 24, Infinity, -0]);
assert.compareArray(new Float64Array([undefined, null, '0.1']), [NaN, 0, 0.1]);
