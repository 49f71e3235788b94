/*---
description: Proxy needs new and two objects, and has no prototype property
features: [Proxy]
includes: [propertyHelper.js]
---*/

assert.throws(TypeError, () => Proxy({}, {}));
assert.throws(TypeError, () => new Proxy({}, null));
assert.throws(TypeError, () => new Proxy('target', {}));
verifyProperty(Proxy, 'prototype', undefined);
