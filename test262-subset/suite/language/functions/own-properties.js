/*---
description: A function's own properties have the right order and attributes
flags: [onlyStrict]
includes: [propertyHelper.js]
---*/
function f(a) {}
f.extra = 1;
assert.compareArray(Object.getOwnPropertyNames(f), ['length', 'name', 'prototype', 'extra']);
verifyProperty(f, 'prototype', { writable: true, enumerable: false, configurable: false });
verifyProperty(f.prototype, 'constructor', { value: f, enumerable: false, configurable: true });
