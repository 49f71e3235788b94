/*---
description: Only a plain __proto__ with a colon sets the prototype
features: [__proto__]
---*/
const __proto__ = {};
assert.sameValue(Object.getPrototypeOf({ '__proto__': __proto__ }), __proto__);
assert.sameValue(Object.getPrototypeOf({ __proto__: 1 }), Object.prototype);
for (const o of [{ __proto__ }, { ['__proto__']: null }, { __proto__() {} }]) {
  assert(Object.hasOwn(o, '__proto__'));
}
