/*---
description: Following a native promise takes as many jobs as following any thenable
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const seen = [];
  new Promise((resolve) => resolve(Promise.resolve())).then(() => seen.push('adopted'));
  await Promise.resolve().then(() => seen.push(1)).then(() => seen.push(2)).then(() => seen.push(3));
  assert.compareArray(seen, [1, 2, 'adopted', 3]);
});
