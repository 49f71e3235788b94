/*---
esid: sec-array.prototype.join
description: The separator is converted after the length is read and before any element
---*/

const array = [1, 2];
assert.sameValue(array.join({ toString() { array[0] = 'x'; array.push(3); return '-'; } }), 'x-2');
assert.throws(TypeError, () => [].join(Symbol()));
