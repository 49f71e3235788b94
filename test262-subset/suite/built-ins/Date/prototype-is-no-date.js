/*---
description: The methods need a real date, which a subclass makes
features: [class]
---*/
assert.throws(TypeError, () => Date.prototype.getTime());
class Stamp extends Date {}
assert.sameValue(new Stamp(3).getTime(), 3);
assert(new Stamp() instanceof Stamp);
