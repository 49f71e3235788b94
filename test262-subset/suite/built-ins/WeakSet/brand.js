/*---
esid: sec-weakset.prototype.has
description: Weak sets and weak maps refuse each other's methods
features: [WeakSet, WeakMap]
---*/

assert.throws(TypeError, () => WeakSet.prototype.has.call(new WeakMap(), {}));
assert.throws(TypeError, () => WeakMap.prototype.delete.call(new WeakSet(), {}));
assert.sameValue(String(new WeakSet()), '[object WeakSet]');
