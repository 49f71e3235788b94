/*---
description: An input whose then throws closes the iterator
features: [Promise, generators]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  let closed = false;
  function* inputs() {
    try {
      yield Object.assign(Promise.resolve(), { then() { throw new RangeError(); } });
    } finally {
      closed = true;
    }
  }
  await assert.throwsAsync(RangeError, () => Promise.all(inputs()));
  assert(closed);
});
