/*---
description: The result of a synchronous dispose method is not awaited
features: [explicit-resource-management]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const seen = [];
  const stack = new AsyncDisposableStack();
  stack.use({ [Symbol.dispose]: () => seen.push('sync') && new Promise(() => {}) });
  stack.use({ [Symbol.asyncDispose]: () => seen.push('async'), [Symbol.dispose]: () => seen.push('unused') });
  await stack[Symbol.asyncDispose]();
  assert.compareArray(seen, ['async', 'sync']);
});
