/*---
description: A wrong receiver gives a rejection rather than an exception
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const { prototype } = Object.getPrototypeOf(async function* () {});
  await assert.throwsAsync(TypeError, () => prototype.next.call((function* () {})()));
  await assert.throwsAsync(TypeError, () => prototype.return.call(undefined));
});
