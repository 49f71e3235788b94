/*---
description: Only an empty typed array can be frozen
features: [TypedArray]
---*/

assert.throws(TypeError, () => Object.freeze(new Uint8Array(1)));
assert.sameValue(Object.isFrozen(Object.freeze(new Uint8Array(0))), true);
