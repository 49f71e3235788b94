/*---
description: The first input to settle decides, and an empty race never does
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  await assert.throwsAsync(RangeError, () => Promise.race([Promise.reject(new RangeError()), 1]));
  assert.sameValue(await Promise.race([Promise.race([]), Promise.resolve().then().then(() => 'slow')]), 'slow');
});
