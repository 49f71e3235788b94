/*---
description: The constructor compiles an async function, in whose parameters await is an error
features: [async-functions]
flags: [async]
includes: [asyncHelpers.js, propertyHelper.js]
---*/

asyncTest(async () => {
  const AsyncFunction = (async () => {}).constructor;
  const made = new AsyncFunction('a', 'return await a + 1');
  assert.sameValue(await made(Promise.resolve(1)), 2);
  verifyProperty(made, 'prototype', undefined);
  assert.throws(SyntaxError, () => AsyncFunction('a = await 1', ''));
});
