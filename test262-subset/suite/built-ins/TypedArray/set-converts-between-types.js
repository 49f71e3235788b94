/*---
description: set converts values even between types of one size
features: [Uint8ClampedArray, Float32Array]
---*/
const clamped = new Uint8ClampedArray(2);
clamped.set(Int8Array.of(-1, 5));
assert.compareArray(clamped, [0, 5]);
const floats = new Float32Array(1);
floats.set(Int32Array.of(3));
assert.sameValue(floats[0], 3);
