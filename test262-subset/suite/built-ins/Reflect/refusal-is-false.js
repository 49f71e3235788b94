/*---
description: A refusal is false, but a malformed request still throws
features: [Reflect, Reflect.setPrototypeOf]
---*/

const frozen = Object.freeze({ x: 1 });
assert.sameValue(Reflect.defineProperty(frozen, 'x', { value: 2 }), false);
assert.sameValue(Reflect.setPrototypeOf(frozen, null), false);
assert.throws(TypeError, () => Reflect.defineProperty(frozen, 'x', 2));
assert.throws(TypeError, () => Reflect.setPrototypeOf(frozen, undefined));
