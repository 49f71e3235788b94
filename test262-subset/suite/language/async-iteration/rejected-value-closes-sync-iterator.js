/*---
description: A rejected value closes the sync iterator that gave it
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  let closed = false;
  function* source() {
    try { yield Promise.reject(new RangeError()); } finally { closed = true; }
  }
  await assert.throwsAsync(RangeError, async () => { for await (const _ of source()); });
  assert(closed);
});
