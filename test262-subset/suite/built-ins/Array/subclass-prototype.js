/*---
esid: sec-array
description: The prototype comes from new.target, or else from its realm
features: [class, cross-realm, Reflect.construct]
---*/

class Stack extends Array {}
assert.sameValue(Object.getPrototypeOf(new Stack(1, 2)), Stack.prototype);
const other = $262.createRealm().global;
const target = new other.Function();
target.prototype = null;
assert.sameValue(Object.getPrototypeOf(Reflect.construct(Array, [], target)), other.Array.prototype);
