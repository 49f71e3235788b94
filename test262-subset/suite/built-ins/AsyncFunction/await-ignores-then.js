/*---
description: await does not call a native promise's own then, unless its constructor differs
features: [async-functions]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const promise = Object.assign(Promise.resolve('real'), { then: (resolve) => resolve('own') });
  assert.sameValue(await promise, 'real');
  promise.constructor = Object;
  assert.sameValue(await promise, 'own');
});
