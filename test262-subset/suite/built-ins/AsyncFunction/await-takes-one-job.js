/*---
description: Awaiting a primitive or a native promise takes one job
features: [async-functions]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const seen = [];
  (async () => {
    await 0;
    seen.push('a');
    await Promise.resolve();
    seen.push('b');
  })();
  await Promise.resolve().then(() => seen.push(1)).then(() => seen.push(2));
  assert.compareArray(seen, ['a', 1, 'b', 2]);
});
