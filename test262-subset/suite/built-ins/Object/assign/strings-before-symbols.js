/*---
description: Object.assign copies indices, then strings, then symbols, however they were added
features: [Symbol]
---*/

const symbol = Symbol();
const written = [];
const target = new Proxy({}, { set: (_, key) => written.push(key) });
Object.assign(target, { [symbol]: 1, b: 2, a: 3 }, { z: 1, 7: 2, 3: 3 });
assert.compareArray(written, ['b', 'a', symbol, '3', '7', 'z']);
