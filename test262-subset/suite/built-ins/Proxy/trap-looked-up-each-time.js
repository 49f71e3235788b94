/*---
description: A trap may be added, nulled or spoiled after the proxy was used
features: [Proxy]
---*/

const handler = {};
const proxy = new Proxy({ x: 1 }, handler);
const read = () => proxy.x;
for (let i = 0; i < 2000; i++) read();
handler.get = function () { return this; };
assert.sameValue(read(), handler);
handler.get = null;
assert.sameValue(read(), 1);
handler.get = {};
assert.throws(TypeError, read);
