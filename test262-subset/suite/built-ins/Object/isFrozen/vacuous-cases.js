/*---
description: Primitives and empty non-extensible objects are frozen, but an empty array has a writable length
---*/

assert.sameValue(Object.isFrozen(1), true);
assert.sameValue(Object.isFrozen({}), false);
assert.sameValue(Object.isFrozen(Object.preventExtensions({})), true);
assert.sameValue(Object.isSealed(Object.preventExtensions([])), true);
assert.sameValue(Object.isFrozen(Object.preventExtensions([1])), false);
