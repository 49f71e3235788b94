/*---
description: get cannot misreport a constant or a property without a getter
features: [Proxy]
---*/

const target = Object.defineProperties({}, { constant: { value: 1 }, blind: { set() {} }, free: { value: 1, writable: true } });
const proxy = new Proxy(target, { get: () => 2 });
assert.throws(TypeError, () => proxy.constant);
assert.throws(TypeError, () => proxy.blind);
assert.sameValue(proxy.free, 2);
