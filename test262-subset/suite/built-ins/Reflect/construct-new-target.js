/*---
description: An undefined newTarget is not an absent one
features: [Reflect.construct]
---*/

class Other {}
assert.throws(TypeError, () => Reflect.construct(Object, [], undefined));
const array = Reflect.construct(Array, [3], Other);
assert.sameValue(Array.isArray(array), true);
assert.sameValue(Object.getPrototypeOf(array), Other.prototype);
