/*---
description: Only a message that was given becomes a hidden own string
includes: [propertyHelper.js]
---*/

verifyProperty(new Error(), 'message', undefined);
verifyProperty(new Error(undefined), 'message', undefined);
verifyProperty(Error(null), 'message', { value: 'null', writable: true, enumerable: false, configurable: true });
assert.throws(TypeError, () => new Error(Symbol()));
