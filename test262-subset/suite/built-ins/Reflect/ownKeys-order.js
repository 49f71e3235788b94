/*---
description: ownKeys gives indices, strings and symbols, hidden ones included
features: [Reflect, Symbol]
---*/

const symbol = Symbol();
const object = Object.defineProperty({ [symbol]: 1, b: 1, 10: 1, 9: 1 }, 'a', {});
assert.compareArray(Reflect.ownKeys(object), ['9', '10', 'b', 'a', symbol]);
