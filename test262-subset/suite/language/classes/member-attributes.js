/*---
description: Methods are not enumerable, and the prototype property is fixed
features: [class]
includes: [propertyHelper.js]
---*/
class C { m() {} static get s() { return 1; } }
verifyProperty(C.prototype, 'm', { writable: true, enumerable: false, configurable: true });
verifyProperty(C, 's', { enumerable: false, configurable: true });
verifyProperty(C, 'prototype', { writable: false, configurable: false });
assert.throws(TypeError, () => C());
