/*---
description: Spread reads getters once, and accepts any value
features: [object-spread]
includes: [propertyHelper.js]
---*/
let reads = 0;
const o = { a: 0, ...null, ...5, ...'x', ...{ get a() { return ++reads; } } };
verifyProperty(o, 'a', { value: 1, writable: true });
assert.compareArray(Object.keys(o), ['0', 'a']);
