/*---
description: A trap that refuses makes strict code throw
features: [Proxy]
flags: [onlyStrict]
---*/

const proxy = new Proxy({}, { set() {}, deleteProperty: () => 0 });
assert.throws(TypeError, () => { proxy.x = 1; });
assert.throws(TypeError, () => delete proxy.x);
