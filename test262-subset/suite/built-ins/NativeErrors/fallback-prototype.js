/*---
description: Without a usable prototype, new.target's realm supplies one
features: [cross-realm, Reflect.construct]
---*/

const other = $262.createRealm().global;
const newTarget = new other.Function();
newTarget.prototype = 1;
assert.sameValue(Object.getPrototypeOf(Reflect.construct(URIError, [], newTarget.bind())), other.URIError.prototype);
