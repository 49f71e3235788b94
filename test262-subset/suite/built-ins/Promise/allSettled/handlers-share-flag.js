/*---
description: An input cannot both reject and fulfil
features: [Promise.allSettled]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const fickle = Object.assign(Promise.resolve(), { then(resolve, reject) { reject('first'); resolve('second'); } });
  const [first, second] = await Promise.allSettled([fickle, 1]);
  assert.compareArray([first.reason, second.value], ['first', 1]);
});
