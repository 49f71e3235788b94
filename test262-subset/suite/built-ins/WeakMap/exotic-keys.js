/*---
esid: sec-weakmap.prototype.set
description: Any object is a key, and no trap is consulted
features: [WeakMap, Proxy, TypedArray]
---*/

const handler = new Proxy({}, { get() { throw new Test262Error('a trap was looked up'); } });
const revocable = Proxy.revocable(() => {}, {});
revocable.revoke();
const keys = [new Proxy({}, handler), revocable.proxy, new Uint8Array(1), Object('s'), [], Object.prototype, globalThis, Math.abs, class {}];
const map = new WeakMap(keys.map((key, i) => [key, i]));
keys.forEach((key, i) => assert.sameValue(map.get(key), i));
assert(!map.has({}));
