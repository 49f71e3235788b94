/*---
esid: sec-array.prototype.pop
description: A sealed array refuses to pop, and one that merely cannot grow does not
---*/

assert.throws(TypeError, () => Object.seal([1]).pop());
const array = Object.preventExtensions([1]);
assert.sameValue(array.pop(), 1);
assert.throws(TypeError, () => array.push(1));
