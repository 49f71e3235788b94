/*---
esid: sec-thisstringvalue
description: ToString and valueOf accept only strings, of which the prototype is one
---*/

assert.sameValue(String.prototype.valueOf(), '');
assert.throws(TypeError, () => String.prototype.toString.call(1));
assert.throws(TypeError, () => Object.create(new String('a')).valueOf());
