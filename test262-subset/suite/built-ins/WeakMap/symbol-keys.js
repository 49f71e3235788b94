/*---
esid: sec-canbeheldweakly
description: A symbol is a key unless it is in the registry
features: [WeakMap, symbols-as-weakmap-keys]
---*/

const registered = Symbol.for('name');
for (const key of [Symbol(), Symbol('name'), Symbol.iterator]) {
  const map = new WeakMap([[key, 1]]);
  assert.compareArray([map.get(key), map.delete(key), map.has(key)], [1, true, false]);
}
assert.throws(TypeError, () => new WeakMap().set(registered, 1));
