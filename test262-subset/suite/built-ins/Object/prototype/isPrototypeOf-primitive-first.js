/*---
description: isPrototypeOf answers false for a primitive before it looks at its receiver
---*/

const { isPrototypeOf } = Object.prototype;
assert.sameValue(isPrototypeOf.call(null, 1), false);
assert.throws(TypeError, () => isPrototypeOf.call(null, {}));
assert.sameValue(isPrototypeOf.call(Object.prototype, Object.prototype), false);
assert.sameValue(isPrototypeOf.call(Object.prototype, []), true);
