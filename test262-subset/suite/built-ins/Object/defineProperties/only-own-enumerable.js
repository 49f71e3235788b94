/*---
description: Inherited and hidden entries of the descriptor map are ignored, and symbols are not
features: [Symbol]
---*/

const symbol = Symbol();
const map = Object.create({ inherited: { value: 1 } }, { hidden: { value: { value: 2 } } });
map[symbol] = { value: 3 };
assert.compareArray(Reflect.ownKeys(Object.defineProperties({}, map)), [symbol]);
