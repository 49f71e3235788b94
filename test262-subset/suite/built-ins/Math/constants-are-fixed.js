/*---
description: The constants have their nearest values and cannot be changed
includes: [propertyHelper.js]
---*/
const fixed = { writable: false, enumerable: false, configurable: false };
verifyProperty(Math, 'SQRT1_2', { value: 0.7071067811865476, ...fixed });
verifyProperty(Math, 'LOG10E', { value: 0.4342944819032518, ...fixed });
assert.sameValue(String(Math), '[object Math]');
