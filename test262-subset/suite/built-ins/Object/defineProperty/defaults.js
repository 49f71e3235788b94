/*---
description: Attributes left out of a new property are false
includes: [propertyHelper.js]
---*/

const object = Object.defineProperty({}, 'x', {});
verifyProperty(object, 'x', { value: undefined, writable: false, enumerable: false, configurable: false });
