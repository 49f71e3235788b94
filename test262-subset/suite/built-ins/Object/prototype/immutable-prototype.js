/*---
description: Object.prototype is extensible, but its prototype stays null
features: [Reflect.setPrototypeOf]
---*/

assert.sameValue(Reflect.setPrototypeOf(Object.prototype, Object.create(null)), false);
assert.sameValue(Reflect.setPrototypeOf(Object.prototype, null), true);
assert.sameValue(Object.isExtensible(Object.prototype), true);
