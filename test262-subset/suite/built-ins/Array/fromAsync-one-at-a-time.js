/*---
esid: sec-array.fromasync
description: Only the first element is read before the call returns
features: [Array.fromAsync]
includes: [asyncHelpers.js]
flags: [async]
---*/

asyncTest(async () => {
  const source = [1, 2];
  const promise = Array.fromAsync(source);
  source[0] = 'late';
  source[1] = 'in time';
  assert.compareArray(await promise, [1, 'in time']);
});
