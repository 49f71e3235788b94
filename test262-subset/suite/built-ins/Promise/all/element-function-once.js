/*---
description: An input that calls back twice and at once is counted once
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  class Raw extends Promise {
    static resolve(value) {
      return value;
    }
  }
  const eager = { then(resolve) { resolve('first'); resolve('second'); } };
  assert.compareArray(await Raw.all([eager, Promise.resolve('other')]), ['first', 'other']);
});
