/*---
description: Traps get an index as a string
features: [Proxy]
---*/

const keys = [];
const record = (_, key) => keys.push(key);
const proxy = new Proxy([], { get: record, set: record, has: record, deleteProperty: record });
proxy[0] = proxy[1];
assert(2 in proxy);
delete proxy[3];
assert.compareArray(keys, ['1', '0', '2', '3']);
