/*---
description: The engine's own keys never show up as symbols
features: [Symbol, class-fields-private]
---*/

const symbol = Symbol();
class Holder {
  #field;
  [symbol] = 1;
}
assert.compareArray(Object.getOwnPropertySymbols(new Holder()), [symbol]);
assert.compareArray(Object.getOwnPropertySymbols(new Error()), []);
