/*---
description: A promise can be a reason
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const reason = Promise.resolve(1);
  assert.sameValue(await Promise.reject(reason).catch((caught) => caught === reason), true);
});
