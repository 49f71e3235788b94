/*---
description: A bound function inherits from what its target does
features: [class]
---*/

class Base {}
class Derived extends Base {}
assert.sameValue(Object.getPrototypeOf(Derived.bind()), Base);
assert.sameValue(Object.getPrototypeOf(Function.prototype.bind.call(Object.setPrototypeOf(() => {}, null))), null);
