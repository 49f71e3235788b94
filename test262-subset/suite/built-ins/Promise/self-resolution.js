/*---
description: A promise that is resolved with itself is rejected
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const promise = Promise.resolve().then(() => promise);
  await assert.throwsAsync(TypeError, () => promise);
});
