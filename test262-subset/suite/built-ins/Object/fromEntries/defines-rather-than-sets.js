/*---
description: An entry named __proto__ becomes an own property
features: [Object.fromEntries]
---*/

const object = Object.fromEntries([['__proto__', null], ['k', 1], ['k', 2]]);
assert.sameValue(Object.getPrototypeOf(object), Object.prototype);
assert.compareArray(Object.keys(object), ['__proto__', 'k']);
assert.sameValue(object.k, 2);
