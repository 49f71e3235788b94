/*---
description: store returns the integer that it was given, not what fitted
features: [Atomics, BigInt]
---*/
const array = new Int8Array(1);
assert.compareArray([300.7, -0, Infinity, '2'].map((value) => Atomics.store(array, 0, value)), [300, 0, Infinity, 2]);
const wide = new BigUint64Array(new SharedArrayBuffer(8));
assert.sameValue(Atomics.store(wide, 0, -1n), -1n);
assert.sameValue(Atomics.load(wide, 0), 2n ** 64n - 1n);
