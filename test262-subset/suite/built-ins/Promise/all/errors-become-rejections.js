/*---
description: Only a bad receiver makes Promise.all throw
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  await assert.throwsAsync(TypeError, () => Promise.all(5));
  await assert.throwsAsync(RangeError, () => Promise.all([new Promise(() => {}), Promise.reject(new RangeError())]));
  assert.throws(TypeError, () => Promise.all.call({}, []));
});
