/*---
description: Reflect.apply has no default for its arguments
features: [Reflect]
---*/

assert.throws(TypeError, () => Reflect.apply(Math.max, null));
assert.sameValue(Reflect.apply(Math.max, null, { length: 2, 0: 1, 1: 5 }), 5);
