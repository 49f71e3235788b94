/*---
description: Number and String objects are converted, and Boolean objects unwrapped
features: [BigInt, Symbol]
---*/
const lying = { valueOf: () => 7, toString: () => 'seven' };
const wrappers = [1, 'a', false, Symbol()].map((value) => Object.assign(Object(value), lying));
assert.sameValue(JSON.stringify(wrappers), '[7,"seven",false,{}]');
assert.throws(TypeError, () => JSON.stringify(Object(1n)));
BigInt.prototype.toJSON = () => 'big';
assert.sameValue(JSON.stringify([1n]), '["big"]');
