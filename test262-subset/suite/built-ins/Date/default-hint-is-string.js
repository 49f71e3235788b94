/*---
description: A date prefers to be a string unless a number is asked for
features: [Symbol.toPrimitive]
includes: [propertyHelper.js]
---*/
const date = new Date(5);
assert.sameValue(date + 1, `${date}1`);
assert.sameValue(date - 1, 4);
assert.throws(TypeError, () => date[Symbol.toPrimitive]());
verifyProperty(Date.prototype, Symbol.toPrimitive, { writable: false, configurable: true });
