/*---
esid: sec-arrayspeciescreate
description: Another realm's Array gives way to the method's own
features: [cross-realm, Symbol.species]
---*/

const other = $262.createRealm().global;
assert.sameValue(Object.getPrototypeOf([].map.call(other.Array.of(1), String)), Array.prototype);
assert.sameValue(Object.getPrototypeOf(other.Array.prototype.slice.call([1])), other.Array.prototype);
