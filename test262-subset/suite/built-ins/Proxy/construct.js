/*---
description: The proxy stays new.target, and its trap must give an object
features: [Proxy, new.target]
---*/

function Target() {
  this.newTarget = new.target;
}
const proxy = new Proxy(Target, {});
assert.sameValue(new proxy().newTarget, proxy);
assert.throws(TypeError, () => new (new Proxy(Target, { construct: () => 1 }))());
assert.throws(TypeError, () => new (new Proxy(() => {}, { construct: () => ({}) }))());
