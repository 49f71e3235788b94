/*---
description: Symbol.hasInstance sees primitives, and its result becomes a boolean
features: [Symbol.hasInstance]
---*/
const Odd = { [Symbol.hasInstance]: (n) => n % 2 };
assert.sameValue(3 instanceof Odd, true);
assert.sameValue(4 instanceof Odd, false);
assert.throws(TypeError, () => 1 instanceof {});
