/*---
esid: sec-array.fromasync
description: Values of a synchronous source and results of the mapper are awaited
features: [Array.fromAsync]
includes: [asyncHelpers.js]
flags: [async]
---*/

asyncTest(async () => {
  assert.compareArray(await Array.fromAsync([Promise.resolve(1), 2], async (x, i) => x * 10 + i), [10, 21]);
  assert.compareArray(await Array.fromAsync({ length: 2, 0: Promise.resolve('a') }), ['a', undefined]);
});
