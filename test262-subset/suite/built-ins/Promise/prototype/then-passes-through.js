/*---
description: A handler that is not callable passes the outcome on
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  assert.sameValue(await Promise.resolve(1).then(2, 3).then(null), 1);
  await assert.throwsAsync(RangeError, () => Promise.reject(new RangeError()).then(() => {}, {}));
});
