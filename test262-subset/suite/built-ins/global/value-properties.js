/*---
description: NaN, Infinity and undefined are fixed, and globalThis is not
features: [globalThis]
includes: [propertyHelper.js]
---*/
for (const name of ['NaN', 'Infinity', 'undefined']) {
  verifyProperty(globalThis, name, { writable: false, enumerable: false, configurable: false });
}
verifyProperty(this, 'globalThis', { value: this, writable: true, enumerable: false, configurable: true });
