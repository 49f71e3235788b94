/*---
esid: sec-weakset.prototype.add
description: Adding twice needs only one delete
features: [WeakSet, symbols-as-weakmap-keys]
---*/

for (const value of [{}, Symbol()]) {
  const set = new WeakSet([value]);
  assert.sameValue(set.add(value), set);
  assert.compareArray([set.has(value), set.delete(value), set.delete(value)], [true, true, false]);
}
assert.throws(TypeError, () => new WeakSet([1]));
