/*---
description: Await does not call then on a native promise, but does on a thenable
features: [async-functions]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  const promise = Object.assign(Promise.resolve(1), { then() { throw new Test262Error('called'); } });
  assert.sameValue(await promise, 1);
  assert.sameValue(await { then(resolve) { resolve(2); resolve(3); } }, 2);
});
