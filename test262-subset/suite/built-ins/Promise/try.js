/*---
description: Promise.try calls at once with the extra arguments, and never throws for the callback
features: [promise-try]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  let given;
  Promise.try((...list) => (given = list), 1, 2);
  assert.compareArray(given, [1, 2]);
  await assert.throwsAsync(RangeError, () => Promise.try(() => { throw new RangeError(); }));
  await assert.throwsAsync(TypeError, () => Promise.try());
});
