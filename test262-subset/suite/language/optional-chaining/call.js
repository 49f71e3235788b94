/*---
description: An optional call keeps its receiver and rejects what is not callable
features: [optional-chaining]
---*/
const o = { zero: 0, self() { return this; } };
assert.sameValue(o.self?.(), o);
assert.sameValue(o.missing?.(), undefined);
assert.throws(TypeError, () => o.zero?.());
