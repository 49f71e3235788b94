/*---
description: An operation that has begun finishes against the target
features: [Proxy]
---*/

const { proxy, revoke } = Proxy.revocable({ x: 1 }, {
  get get() {
    revoke();
    return undefined;
  },
});
assert.sameValue(proxy.x, 1);
assert.throws(TypeError, () => proxy.x);
