/*---
description: The prototype may be invented only while the target is extensible
features: [Proxy]
---*/

const target = {};
const proxy = new Proxy(target, { getPrototypeOf: () => Array.prototype, setPrototypeOf: () => true });
assert.sameValue(proxy instanceof Array, true);
assert.sameValue(Reflect.setPrototypeOf(proxy, null), true);
Object.preventExtensions(target);
assert.throws(TypeError, () => proxy instanceof Array);
assert.throws(TypeError, () => Reflect.setPrototypeOf(proxy, null));
