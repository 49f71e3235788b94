/*---
description: An untrapped assignment comes back to the proxy to describe and define
features: [Proxy]
---*/

const seen = [];
const proxy = new Proxy({ old: 1 }, {
  defineProperty(target, key, descriptor) {
    seen.push(Object.keys(descriptor).join());
    return Reflect.defineProperty(target, key, descriptor);
  },
});
proxy.old = 2;
proxy.fresh = 3;
assert.compareArray(seen, ['value', 'value,writable,enumerable,configurable']);
