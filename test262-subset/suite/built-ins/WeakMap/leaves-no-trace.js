/*---
esid: sec-weakmap.prototype.set
description: Being a key is not visible on an object, and is neither inherited nor copied
features: [WeakMap, object-spread]
---*/

const key = { a: 1 };
const map = new WeakMap([[key, 1]]);
assert.compareArray(Reflect.ownKeys(key), ['a']);
for (const relative of [Object.create(key), { ...key }, Object.assign({}, key), JSON.parse(JSON.stringify(key))]) {
  assert(!map.has(relative));
}
