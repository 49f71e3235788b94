/*---
description: A class that extends null is derived, but has no parent to call
features: [class]
---*/
class C extends null {}
assert.sameValue(Object.getPrototypeOf(C.prototype), null);
assert.sameValue(Object.getPrototypeOf(C), Function.prototype);
assert.throws(TypeError, () => new C());
