/*---
description: Symbol can be extended but never constructed
features: [Symbol, class]
---*/

class Sub extends Symbol {}
assert.throws(TypeError, () => new Symbol());
assert.throws(TypeError, () => new Sub());
