/*---
description: notify wakes the oldest waiters, up to its count
features: [Atomics.waitAsync, SharedArrayBuffer]
includes: [asyncHelpers.js]
flags: [async]
---*/
asyncTest(async () => {
  const array = new Int32Array(new SharedArrayBuffer(4));
  const waits = [Infinity, Infinity, 5].map((timeout) => Atomics.waitAsync(array, 0, 0, timeout).value);
  assert.sameValue(Atomics.notify(array, 0, -1), 0);
  assert.sameValue(Atomics.notify(array, 0, 2.9), 2);
  assert.compareArray(await Promise.all(waits), ['ok', 'ok', 'timed-out']);
  assert.sameValue(Atomics.notify(array, 0), 0);
});
