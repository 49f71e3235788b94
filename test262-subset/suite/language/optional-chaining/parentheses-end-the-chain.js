/*---
description: Parentheses end the short circuit but keep the receiver
features: [optional-chaining]
---*/
assert.throws(TypeError, () => (null?.a).b);
const o = { self() { return this; } };
assert.sameValue((o?.self)(), o);
assert.sameValue((o?.self)?.(), o);
