/*---
description: Without a prototype object, an instance inherits from new.target's realm
features: [cross-realm, Reflect.construct]
---*/
const other = $262.createRealm().global;
const Target = new other.Function();
Target.prototype = null;
assert.sameValue(Object.getPrototypeOf(Reflect.construct(function () {}, [], Target)), other.Object.prototype);
