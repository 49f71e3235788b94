/*---
description: A replaced Promise.prototype.then is called when a promise is followed
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const { then } = Promise.prototype;
  await new Promise((resolve) => resolve(Promise.resolve()));
  Promise.prototype.then = (resolve) => resolve('patched');
  const promise = new Promise((resolve) => resolve(Promise.resolve('real')));
  Promise.prototype.then = then;
  assert.sameValue(await promise, 'patched');
});
