/*---
description: A long chain settles without deep recursion
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const { promise, resolve } = Promise.withResolvers();
  let last = promise;
  for (let i = 0; i < 30000; i++) last = last.then((count) => count + 1);
  resolve(0);
  assert.sameValue(await last, 30000);
});
