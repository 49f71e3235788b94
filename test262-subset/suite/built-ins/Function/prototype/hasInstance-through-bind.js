/*---
description: instanceof a bound function asks its target, with any custom handler
features: [Symbol.hasInstance]
includes: [propertyHelper.js]
---*/

class Even {
  static [Symbol.hasInstance](value) {
    return value % 2 === 0;
  }
}
assert.sameValue(2 instanceof Even.bind(), true);
assert.sameValue(Function.prototype[Symbol.hasInstance].call({}, {}), false);
verifyProperty(Function.prototype, Symbol.hasInstance, { writable: false, configurable: false });
