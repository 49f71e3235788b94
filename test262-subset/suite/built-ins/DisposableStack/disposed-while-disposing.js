/*---
description: A stack counts as disposed before its first resource is
features: [explicit-resource-management]
---*/

const stack = new DisposableStack();
let during;
stack.defer(() => {
  during = stack.disposed;
  stack.defer(() => {});
});
assert.throws(ReferenceError, () => stack.dispose());
assert.sameValue(during, true);
