/*---
description: The default constructor forwards its arguments without an iterator
features: [class, Symbol.iterator]
---*/
class Base { constructor(a, b) { this.sum = a + b; } }
class Derived extends Base {}
const saved = Array.prototype[Symbol.iterator];
Array.prototype[Symbol.iterator] = null;
const made = new Derived(1, 2);
Array.prototype[Symbol.iterator] = saved;
assert.sameValue(made.sum, 3);
