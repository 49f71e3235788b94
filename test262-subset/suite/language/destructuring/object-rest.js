/*---
description: Object rest copies own enumerable keys that were not named
features: [object-rest, Symbol]
---*/
const [kept, taken] = [Symbol(), Symbol()];
const source = Object.setPrototypeOf({ 1: 0, 2: 0, a: 0, b: 0, [kept]: 0, [taken]: 0 }, { inherited: 0 });
const { 1: one, ['a']: a, [taken]: symbol, ...rest } = source;
assert.compareArray(Reflect.ownKeys(rest), ['2', 'b', kept]);
