/*---
description: What a thenable throws counts only if it has not resolved yet
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  await assert.throwsAsync(RangeError, () => Promise.resolve({ then() { throw new RangeError(); } }));
  assert.sameValue(await Promise.resolve({ then(resolve) { resolve(1); throw new RangeError(); } }), 1);
});
