/*---
description: A key that a proxy lists but does not have is left out
features: [Proxy]
---*/

const proxy = new Proxy({ real: 1 }, { ownKeys: () => ['phantom', 'real'] });
assert.compareArray(Object.keys(Object.getOwnPropertyDescriptors(proxy)), ['real']);
