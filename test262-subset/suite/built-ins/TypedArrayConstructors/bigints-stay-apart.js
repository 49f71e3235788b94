/*---
description: BigInt arrays and number arrays never mix
features: [TypedArray, BigInt]
---*/
assert.compareArray(new BigUint64Array(BigInt64Array.of(-1n, true, '2')), [2n ** 64n - 1n, 1n, 2n]);
assert.throws(TypeError, () => new BigInt64Array([1]));
assert.throws(TypeError, () => new Int8Array([1n]));
assert.throws(TypeError, () => new Float64Array(new BigInt64Array(1)));
assert.throws(TypeError, () => (new BigInt64Array(0)[5] = 1));
