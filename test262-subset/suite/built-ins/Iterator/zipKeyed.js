/*---
esid: sec-iterator.zipkeyed
description: Rows have the own enumerable keys that hold something, and no prototype
features: [joint-iteration]
---*/

const symbol = Symbol();
const inputs = { __proto__: { inherited: [0] }, a: [1], unset: undefined, [symbol]: [] };
const [row] = Iterator.zipKeyed(inputs, { mode: 'longest', padding: { [symbol]: 'pad' } });
assert.sameValue(Object.getPrototypeOf(row), null);
assert.compareArray(Reflect.ownKeys(row), ['a', symbol]);
assert.compareArray([row.a, row[symbol]], [1, 'pad']);
