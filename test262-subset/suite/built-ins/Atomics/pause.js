/*---
description: pause returns nothing, and is no constructor
features: [Atomics.pause]
includes: [isConstructor.js]
---*/
assert.sameValue(Atomics.pause(), undefined);
assert.sameValue(Atomics.pause.length, 0);
assert.sameValue(isConstructor(Atomics.pause), false);
