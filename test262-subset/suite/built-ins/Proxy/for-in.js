/*---
description: for-in lists a proxy's keys and those of the prototype that it reports
features: [Proxy]
---*/

const proxy = new Proxy({ own: 1 }, { getPrototypeOf: () => ({ inherited: 1, own: 2 }) });
const keys = [];
for (const key in proxy) keys.push(key);
assert.compareArray(keys, ['own', 'inherited']);
