/*---
description: A wrapped symbol converts to the symbol for every hint
features: [Symbol.toPrimitive]
includes: [propertyHelper.js]
---*/

const symbol = Symbol('s');
assert.sameValue({ [symbol]: 1 }[Object(symbol)], 1);
assert.throws(TypeError, () => String(Object(symbol)));
verifyProperty(Symbol.prototype, Symbol.toPrimitive, { writable: false, configurable: true });
assert.sameValue(Symbol.prototype[Symbol.toPrimitive].name, '[Symbol.toPrimitive]');
