/*---
esid: sec-array.prototype.unshift
description: Unshift moves from the end, then stores the items and the length
features: [Proxy]
---*/

const log = [];
const proxy = new Proxy([, 'b'], {
  set: (target, key, value) => log.push(`set ${key}`) && Reflect.set(target, key, value),
  deleteProperty: (target, key) => log.push(`delete ${key}`) && Reflect.deleteProperty(target, key),
});
assert.sameValue(proxy.unshift('x', 'y'), 4);
assert.compareArray(log, ['set 3', 'delete 2', 'set 0', 'set 1', 'set length']);
