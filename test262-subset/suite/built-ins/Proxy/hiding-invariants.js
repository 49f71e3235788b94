/*---
description: A property of a non-extensible target cannot be hidden
features: [Proxy, proxy-missing-checks]
---*/

const target = { x: 1 };
const proxy = new Proxy(target, { has: () => false, deleteProperty: () => true, getOwnPropertyDescriptor() {} });
const attempts = [() => !('x' in proxy), () => delete proxy.x, () => !Object.hasOwn(proxy, 'x')];
assert(attempts.every((attempt) => attempt()));
Object.preventExtensions(target);
for (const attempt of attempts) assert.throws(TypeError, attempt);
