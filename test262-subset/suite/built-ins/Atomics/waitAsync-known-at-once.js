/*---
description: An outcome that is known at once comes without a promise
features: [Atomics.waitAsync, SharedArrayBuffer, BigInt]
---*/
const array = new BigInt64Array(new SharedArrayBuffer(8));
assert.compareArray(Object.values(Atomics.waitAsync(array, 0, 2n ** 32n)), [false, 'not-equal']);
assert.compareArray(Object.values(Atomics.waitAsync(array, 0, 0n, 0)), [false, 'timed-out']);
