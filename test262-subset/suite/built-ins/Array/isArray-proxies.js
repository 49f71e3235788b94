/*---
esid: sec-array.isarray
description: IsArray looks through proxies, and throws at a revoked one
features: [Proxy]
---*/

assert(Array.isArray(new Proxy(new Proxy([], {}), {})));
assert(!Array.isArray(Object.create(Array.prototype)));
const { proxy, revoke } = Proxy.revocable([], {});
revoke();
assert.throws(TypeError, () => Array.isArray(proxy));
