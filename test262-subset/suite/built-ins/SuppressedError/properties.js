/*---
description: Both errors are always own properties, and there are no options
features: [explicit-resource-management]
includes: [propertyHelper.js]
---*/

const error = new SuppressedError(undefined, 'earlier', 'text', { cause: 1 });
verifyProperty(error, 'error', { value: undefined, enumerable: false });
verifyProperty(error, 'suppressed', { value: 'earlier', enumerable: false });
verifyProperty(error, 'cause', undefined);
assert.sameValue(String(error), 'SuppressedError: text');
