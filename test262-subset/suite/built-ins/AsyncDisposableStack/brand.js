/*---
description: The two kinds of stack do not accept each other
features: [explicit-resource-management]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  await assert.throwsAsync(TypeError, () => AsyncDisposableStack.prototype.disposeAsync.call(new DisposableStack()));
  assert.throws(TypeError, () => DisposableStack.prototype.use.call(new AsyncDisposableStack(), null));
  assert.throws(TypeError, () => AsyncDisposableStack());
});
