/*---
description: A cause counts if it is present, even undefined or inherited
features: [error-cause]
includes: [propertyHelper.js]
---*/

verifyProperty(new Error('', {}), 'cause', undefined);
verifyProperty(new Error('', 'cause'), 'cause', undefined);
verifyProperty(new Error('', { cause: undefined }), 'cause', { value: undefined, enumerable: false });
assert.sameValue(new RangeError('', Object.create({ cause: 7 })).cause, 7);
