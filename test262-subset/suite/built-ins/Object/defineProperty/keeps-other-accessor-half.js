/*---
description: Redefining a getter leaves the setter
includes: [propertyHelper.js]
---*/

function set() {}
const object = Object.defineProperty({}, 'x', { get: () => 1, set, configurable: true });
Object.defineProperty(object, 'x', { get: undefined });
verifyProperty(object, 'x', { get: undefined, set });
