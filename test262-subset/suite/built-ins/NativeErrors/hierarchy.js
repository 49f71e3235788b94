/*---
description: Each native error inherits from Error on both sides, and its prototype is no error
includes: [propertyHelper.js]
---*/

for (const type of [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError]) {
  assert.sameValue(Object.getPrototypeOf(type), Error);
  assert.sameValue(Object.getPrototypeOf(type.prototype), Error.prototype);
  verifyProperty(type.prototype, 'name', { value: type.name, enumerable: false });
  verifyProperty(type.prototype, 'message', { value: '' });
  assert.sameValue(type('called').constructor, type);
}
