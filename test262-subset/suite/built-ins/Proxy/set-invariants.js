/*---
description: set cannot claim to have changed what cannot change
features: [Proxy]
---*/

const target = Object.defineProperties({}, { constant: { value: 1 }, mute: { get() {} } });
const proxy = new Proxy(target, { set: () => true });
assert.sameValue(Reflect.set(proxy, 'constant', 1), true);
assert.throws(TypeError, () => Reflect.set(proxy, 'constant', 2));
assert.throws(TypeError, () => Reflect.set(proxy, 'mute', 2));
