/*---
description: Generators inherit from their function's prototype, if it is an object
features: [generators]
---*/
function* g() {}
const shared = Object.getPrototypeOf(g.prototype);
assert.sameValue(Object.getPrototypeOf(g()), g.prototype);
assert.compareArray(Reflect.ownKeys(g.prototype), []);
g.prototype = null;
assert.sameValue(Object.getPrototypeOf(g()), shared);
