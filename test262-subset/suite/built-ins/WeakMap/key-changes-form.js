/*---
esid: sec-weakmap.prototype.get
description: An entry survives any change to its key's properties and prototype
features: [WeakMap]
---*/

const key = { a: 1, b: 2 };
const map = new WeakMap([[key, 'kept']]);
key.a = 'wider';
Object.setPrototypeOf(key, {});
delete key.b;
delete key.a;
assert.sameValue(map.get(key), 'kept');
