/*---
description: The default order is numeric, with -0 before 0 and NaN last
features: [TypedArray, BigInt]
---*/
assert.compareArray(Float32Array.of(NaN, 10, 0, -0, 9, -Infinity).sort(), [-Infinity, -0, 0, 9, 10, NaN]);
assert.compareArray(Uint32Array.of(2 ** 31, 1).sort(), [1, 2 ** 31]);
assert.compareArray(BigUint64Array.of(2n ** 63n, 1n).sort(), [1n, 2n ** 63n]);
assert.compareArray(BigInt64Array.of(1n, -1n).sort(), [-1n, 1n]);
