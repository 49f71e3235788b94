/*---
description: Handlers run in the order they were added, before and after settling
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const seen = [];
  const { promise, resolve } = Promise.withResolvers();
  for (const n of [1, 2, 3]) promise.then(() => seen.push(n));
  resolve();
  await promise.then(() => seen.push(4));
  assert.compareArray(seen, [1, 2, 3, 4]);
});
