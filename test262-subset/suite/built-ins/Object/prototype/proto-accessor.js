/*---
description: The __proto__ setter ignores primitives, and does not exist without Object.prototype
features: [__proto__]
---*/

const object = {};
object.__proto__ = 5;
assert.sameValue(object.__proto__, Object.prototype);
object.__proto__ = null;
object.__proto__ = Array.prototype;
assert.sameValue(Object.getPrototypeOf(object), null);
assert.compareArray(Object.keys(object), ['__proto__']);
