/*---
description: Each later error suppresses those before it, even undefined
features: [explicit-resource-management]
---*/

const stack = new DisposableStack();
for (const value of ['c', 'b', undefined]) stack.defer(() => { throw value; });
let error;
try {
  stack.dispose();
} catch (caught) {
  error = caught;
}
assert.sameValue(error.suppressed instanceof SuppressedError, true);
assert.compareArray([error.error, error.suppressed.error, error.suppressed.suppressed], ['c', 'b', undefined]);
