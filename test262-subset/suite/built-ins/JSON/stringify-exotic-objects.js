/*---
description: Proxies, typed arrays and holes go through the ordinary operations
features: [Proxy, Uint8Array]
---*/
assert.sameValue(JSON.stringify(new Proxy([1], {})), '[1]');
assert.sameValue(JSON.stringify(new Proxy({ a: 1 }, { get: () => 2 })), '{"a":2}');
assert.sameValue(JSON.stringify(Uint8Array.of(4, 5)), '{"0":4,"1":5}');
assert.sameValue(JSON.stringify(Object.setPrototypeOf(new Array(2), ['up'])), '["up",null]');
