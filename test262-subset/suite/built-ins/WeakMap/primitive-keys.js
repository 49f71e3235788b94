/*---
esid: sec-weakmap.prototype.has
description: Only storing under a primitive is an error
features: [WeakMap]
---*/

const map = new WeakMap();
for (const key of [1, 'a', null, undefined]) {
  assert.compareArray([map.get(key), map.has(key), map.delete(key)], [undefined, false, false]);
  assert.throws(TypeError, () => map.set(key, 1));
}
