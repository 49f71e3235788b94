/*---
description: The expected value is narrowed before it is compared
features: [Atomics, SharedArrayBuffer]
---*/
const array = new Uint8Array(new SharedArrayBuffer(1)).fill(255);
assert.sameValue(Atomics.compareExchange(array, 0, 254, 1), 255);
assert.sameValue(Atomics.compareExchange(array, 0, -1, 2), 255);
assert.sameValue(array[0], 2);
