/*---
esid: sec-array.fromasync
description: A promise that an async iterator yields is stored as it is
features: [Array.fromAsync, Symbol.asyncIterator]
includes: [asyncHelpers.js]
flags: [async]
---*/

asyncTest(async () => {
  const promise = Promise.resolve(1);
  let calls = 0;
  const source = {
    [Symbol.asyncIterator]: () => ({ next: () => ({ done: calls++ > 0, value: promise }) }),
    get [Symbol.iterator]() { throw new Test262Error('the async iterator comes first'); },
  };
  assert.compareArray(await Array.fromAsync(source), [promise]);
});
