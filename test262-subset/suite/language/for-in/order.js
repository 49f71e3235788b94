/*---
description: Indices come first in ascending order, then names by creation, then inherited keys
features: [for-in-order]
---*/
const o = Object.assign(Object.create({ 0: 0, z: 0 }), { b: 0, 10: 0, a: 0, 2: 0, [Symbol()]: 0 });
delete o.b;
o.b = 0;
const keys = [];
for (const key in o) keys.push(key);
assert.compareArray(keys, ['2', '10', 'a', 'b', '0', 'z']);
