/*---
description: With nobody to notify it, a wait fails its test or times out
features: [Atomics, SharedArrayBuffer]
flags: [CanBlockIsTrue]
---*/
const array = new Int32Array(new SharedArrayBuffer(4)).fill(-1);
assert.sameValue(Atomics.wait(array, 0, 0), 'not-equal');
assert.sameValue(Atomics.wait(array, 0, 2 ** 32 - 1, -5), 'timed-out');
assert.sameValue(Atomics.wait(array, 0, -1, 1), 'timed-out');
assert.sameValue(Atomics.notify(array, 0), 0);
