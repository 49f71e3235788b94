/*---
description: Well-known symbols are constants that are described by their names
features: [Symbol.asyncIterator, Symbol.isConcatSpreadable, Symbol.unscopables, explicit-resource-management]
includes: [propertyHelper.js]
---*/

for (const name of ['asyncDispose', 'asyncIterator', 'dispose', 'isConcatSpreadable', 'matchAll', 'unscopables']) {
  verifyProperty(Symbol, name, { writable: false, enumerable: false, configurable: false });
  assert.sameValue(typeof Symbol[name], 'symbol');
}
assert.sameValue(Symbol.matchAll.description, 'Symbol.matchAll');
