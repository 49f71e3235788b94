/*---
description: The value sought is not converted to the element type
features: [TypedArray, BigInt]
---*/
assert.sameValue(Uint8Array.of(1, 255).indexOf(-1), -1);
assert.sameValue(Uint8Array.of(1).includes('1'), false);
assert.sameValue(Float32Array.of(0.1).includes(0.1), false);
assert.sameValue(BigInt64Array.of(-1n).includes(2n ** 64n - 1n), false);
assert.sameValue(BigUint64Array.of(0n, -1n).indexOf(2n ** 64n - 1n), 1);
