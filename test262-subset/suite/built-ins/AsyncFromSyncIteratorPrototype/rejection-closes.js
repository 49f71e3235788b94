/*---
description: A rejected value closes the synchronous iterator once, and outranks its error
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  let closed = 0;
  const iterator = {
    next: () => ({ value: Promise.reject(new RangeError()) }),
    return() {
      closed++;
      throw new Test262Error();
    },
  };
  await assert.throwsAsync(RangeError, async () => {
    for await (const value of { [Symbol.iterator]: () => iterator }) throw new Test262Error(value);
  });
  assert.sameValue(closed, 1);
});
