/*---
description: Extensibility cannot be faked
features: [Proxy]
---*/

const proxy = new Proxy({}, { isExtensible: () => false, preventExtensions: () => true });
assert.throws(TypeError, () => Object.isExtensible(proxy));
assert.throws(TypeError, () => Reflect.preventExtensions(proxy));
assert.throws(TypeError, () => Object.seal(new Proxy({}, { preventExtensions: () => false })));
