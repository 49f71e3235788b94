/*---
description: A proxy in the prototype chain traps with the original receiver
features: [Proxy]
---*/

const receivers = [];
const child = Object.create(new Proxy({}, {
  get: (_, key, receiver) => receivers.push(receiver),
  set: (_, key, value, receiver) => receivers.push(receiver),
  has: (_, key) => key === 'magic',
}));
child.a = child[0];
assert(receivers.length === 2 && receivers.every((receiver) => receiver === child));
assert.compareArray(['magic' in child, Object.hasOwn(child, 'a')], [true, false]);
