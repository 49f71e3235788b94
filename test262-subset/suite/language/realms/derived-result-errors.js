/*---
description: A derived constructor's bad result is an error of the realm that called it
features: [cross-realm, class]
---*/
const other = $262.createRealm();
const Derived = other.evalScript('(class extends Object { constructor(result) { return result; } })');
assert.throws(TypeError, () => new Derived(1));
assert.throws(ReferenceError, () => new Derived());
