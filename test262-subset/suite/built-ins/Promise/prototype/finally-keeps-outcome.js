/*---
description: The action gets no arguments and its value is ignored
features: [Promise.prototype.finally]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  let count;
  assert.sameValue(await Promise.resolve(1).finally((...list) => (count = list.length)), 1);
  assert.sameValue(count, 0);
  await assert.throwsAsync(RangeError, () => Promise.reject(new RangeError()).finally(() => 2));
});
