/*---
description: A frozen array has a fixed length and fixed elements
includes: [propertyHelper.js]
---*/

const array = Object.freeze([1, 2.5]);
verifyProperty(array, 'length', { value: 2, writable: false });
verifyProperty(array, 1, { value: 2.5, writable: false, configurable: false });
assert.throws(TypeError, () => array.push(3));
assert.throws(TypeError, () => array.pop());
