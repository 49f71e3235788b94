/*---
description: A subclass of Function makes callable instances
features: [class]
---*/

class Formula extends Function {}
const double = new Formula('x', 'return 2 * x');
assert.sameValue(double(4), 8);
assert.sameValue(Object.getPrototypeOf(double), Formula.prototype);
assert.compareArray([double.name, double.length], ['anonymous', 1]);
