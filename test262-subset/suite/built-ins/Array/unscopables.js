/*---
esid: sec-array.prototype-%symbol.unscopables%
description: The newer methods are hidden from with statements
features: [Symbol.unscopables]
includes: [propertyHelper.js]
---*/

const names = Array.prototype[Symbol.unscopables];
assert.sameValue(Object.getPrototypeOf(names), null);
assert.sameValue(
  Object.keys(names).sort().join(' '),
  'at copyWithin entries fill find findIndex findLast findLastIndex flat flatMap includes keys toReversed toSorted toSpliced values',
);
verifyProperty(Array.prototype, Symbol.unscopables, { writable: false, enumerable: false, configurable: true });
