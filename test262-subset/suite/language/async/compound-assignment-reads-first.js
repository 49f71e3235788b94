/*---
description: A compound assignment reads its target before it awaits
features: [async-functions]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  let total = 0;
  const add = async (n) => { total += await n; };
  await Promise.all([add(1), add(2)]);
  assert.sameValue(total, 2);
});
