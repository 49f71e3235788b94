/*---
esid: sec-properties-of-the-map-prototype-object
description: Map methods refuse sets, proxies and the prototype itself
features: [Map, Set, Proxy]
---*/

for (const receiver of [new Set(), new WeakMap(), new Proxy(new Map(), {}), Map.prototype]) {
  assert.throws(TypeError, () => Map.prototype.has.call(receiver, 1));
  assert.throws(TypeError, () => Reflect.get(Map.prototype, 'size', receiver));
}
