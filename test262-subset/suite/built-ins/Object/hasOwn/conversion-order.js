/*---
description: Object.hasOwn checks the object first, and hasOwnProperty the key
features: [Object.hasOwn]
---*/

const key = { toString() { throw new Test262Error(); } };
assert.throws(TypeError, () => Object.hasOwn(null, key));
assert.throws(Test262Error, () => Object.prototype.hasOwnProperty.call(null, key));
assert.sameValue(Object.hasOwn({}, 'toString'), false);
assert.sameValue(Object.hasOwn('abc', 2), true);
