/*---
description: Turning data into an accessor and back keeps the position and shared attributes
includes: [propertyHelper.js]
---*/

const object = { a: 1, b: 2, c: 3 };
Object.defineProperty(object, 'b', { get: () => 'got' });
assert.sameValue(object.b, 'got');
Object.defineProperty(object, 'b', { value: 5 });
verifyProperty(object, 'b', { value: 5, writable: false, enumerable: true, configurable: true });
assert.compareArray(Object.values(object), [1, 5, 3]);
