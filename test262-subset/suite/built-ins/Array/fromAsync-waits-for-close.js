/*---
esid: sec-array.fromasync
description: A mapper's error waits for the iterator to close, and outranks the error of closing
features: [Array.fromAsync, async-iteration]
includes: [asyncHelpers.js]
flags: [async]
---*/

asyncTest(async () => {
  let closed = false;
  async function* source() {
    try {
      yield 1;
    } finally {
      for (let i = 0; i < 10; i++) await null;
      closed = true;
      throw new RangeError();
    }
  }
  await assert.throwsAsync(Test262Error, () => Array.fromAsync(source(), () => Promise.reject(new Test262Error())));
  assert(closed);
});
