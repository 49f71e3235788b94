/*---
esid: sec-map.prototype.set
description: Numbers are keys by value, with one zero and one NaN
features: [Map, BigInt]
---*/

const map = new Map([[-0, 'zero'], [NaN, 'nan'], [0.5 * 4, 'two'], [2 ** 40, 'big'], [2n ** 70n, 'bigint']]);
assert.compareArray([0, Infinity - Infinity, 2, 2 ** 20 * 2 ** 20, 4n ** 35n].map((key) => map.get(key)), ['zero', 'nan', 'two', 'big', 'bigint']);
assert.sameValue(map.keys().next().value, 0);
assert(!map.has(2n) && !map.has('2'));
