/*---
description: A frozen regular expression cannot advance
includes: [propertyHelper.js]
---*/

const pattern = Object.freeze(/a/g);
verifyProperty(pattern, 'lastIndex', { value: 0, writable: false });
assert.throws(TypeError, () => pattern.exec('a'));
