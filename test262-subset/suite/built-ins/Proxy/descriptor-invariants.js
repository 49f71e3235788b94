/*---
description: A trap cannot make a property look more permanent than it is
features: [Proxy, proxy-missing-checks]
---*/

const target = Object.defineProperty({ loose: 1 }, 'fixed', { value: 1, writable: true });
const proxy = new Proxy(target, { getOwnPropertyDescriptor: () => ({ value: 1 }), defineProperty: () => true });
for (const key of ['missing', 'loose', 'fixed']) {
  assert.throws(TypeError, () => Object.getOwnPropertyDescriptor(proxy, key), key);
  assert.throws(TypeError, () => Reflect.defineProperty(proxy, key, { configurable: false, writable: false }), key);
}
assert.sameValue(Reflect.defineProperty(proxy, 'missing', { value: 1 }), true);
