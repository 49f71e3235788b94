/*---
esid: sec-array.fromasync
description: Bad arguments reject the promise
features: [Array.fromAsync]
includes: [asyncHelpers.js]
flags: [async]
---*/

asyncTest(async () => {
  await assert.throwsAsync(TypeError, () => Array.fromAsync(null));
  await assert.throwsAsync(TypeError, () => Array.fromAsync([], 'mapper'));
  await assert.throwsAsync(RangeError, () => Array.fromAsync({ length: 2 ** 32 }));
});
