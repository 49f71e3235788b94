/*---
description: Rejections and exceptions are combined alike
features: [explicit-resource-management]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const stack = new AsyncDisposableStack();
  stack.defer(() => { throw 'thrown'; });
  stack.adopt('rejected', (reason) => Promise.reject(reason));
  const error = await stack.disposeAsync().catch((caught) => caught);
  assert.compareArray([error.constructor, error.error, error.suppressed], [SuppressedError, 'thrown', 'rejected']);
});
