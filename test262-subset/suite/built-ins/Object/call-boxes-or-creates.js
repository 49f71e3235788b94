/*---
description: Object wraps primitives, passes objects through and makes one for nullish values
features: [Symbol, BigInt]
---*/

const existing = {};
assert.sameValue(Object(existing), existing);
assert.sameValue(new Object(existing), existing);
assert.sameValue(Object.getPrototypeOf(Object(null)), Object.prototype);
assert.notSameValue(Object(), Object());
assert.sameValue(Object(1n) instanceof BigInt, true);
assert.sameValue(Object(Symbol.iterator).valueOf(), Symbol.iterator);
