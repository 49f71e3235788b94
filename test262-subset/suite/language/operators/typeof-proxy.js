/*---
description: A proxy stays a function after it is revoked
features: [Proxy]
---*/
const { proxy, revoke } = Proxy.revocable(class {}, {});
revoke();
assert.sameValue(typeof proxy, 'function');
assert.sameValue(typeof new Proxy({}, { apply() {} }), 'object');
