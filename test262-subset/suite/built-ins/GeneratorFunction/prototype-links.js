/*---
description: Generator functions and generators are linked by read-only properties
features: [generators]
includes: [propertyHelper.js]
---*/

const kind = Object.getPrototypeOf(function* () {});
assert.sameValue(typeof kind, 'object');
assert.sameValue(Object.getPrototypeOf(kind.constructor), Function);
verifyProperty(kind, 'prototype', { writable: false, configurable: true });
verifyProperty(kind.prototype, 'constructor', { value: kind, writable: false, configurable: true });
assert.sameValue(Object.getPrototypeOf(kind.prototype), Iterator.prototype);
