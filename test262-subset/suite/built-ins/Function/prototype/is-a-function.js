/*---
description: Function.prototype can be called but not constructed
includes: [isConstructor.js, propertyHelper.js]
---*/

assert.sameValue(Function.prototype(1, 2), undefined);
assert.sameValue(isConstructor(Function.prototype), false);
verifyProperty(Function.prototype, 'name', { value: '', writable: false, configurable: true });
verifyProperty(Function.prototype, 'prototype', undefined);
