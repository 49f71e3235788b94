/*---
esid: sec-array.prototype.push
description: The value is stored before the length is found to be too long
---*/

const array = new Array(2 ** 32 - 1);
assert.throws(RangeError, () => array.push('x'));
assert.sameValue(array[2 ** 32 - 1], 'x');
const list = { length: Infinity };
assert.throws(TypeError, () => [].push.call(list, 'x'));
assert.sameValue([].push.call(list), 2 ** 53 - 1);
