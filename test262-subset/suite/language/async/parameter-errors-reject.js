/*---
description: An error in the parameters rejects rather than throws
features: [async-functions, default-parameters]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  await assert.throwsAsync(TypeError, async ({ a }) => {});
  await assert.throwsAsync(ReferenceError, async function (a = b, b) {});
});
