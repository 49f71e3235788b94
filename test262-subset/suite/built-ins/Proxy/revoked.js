/*---
description: A revoked proxy keeps its type and refuses everything else
features: [Proxy]
---*/

const { proxy, revoke } = Proxy.revocable(function () {}, {});
revoke();
assert.sameValue(revoke(), undefined);
assert.sameValue(typeof new Proxy(proxy, {}), 'function');
for (const use of [() => proxy(), () => new proxy(), () => proxy.x, () => Object.keys(proxy), () => Array.isArray(proxy)]) {
  assert.throws(TypeError, use);
}
