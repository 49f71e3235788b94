/*---
description: Object.entries reads each value right after checking its key
features: [Proxy]
---*/

const seen = [];
const proxy = new Proxy({ a: 1, b: 2 }, {
  getOwnPropertyDescriptor: (target, key) => seen.push('describe ' + key) && Reflect.getOwnPropertyDescriptor(target, key),
  get: (_, key) => seen.push('get ' + key),
});
Object.entries(proxy);
assert.compareArray(seen, ['describe a', 'get a', 'describe b', 'get b']);
