/*---
esid: sec-array.prototype.splice
description: Indices near 2 ** 53 are exact
---*/

const max = 2 ** 53 - 1;
const list = { length: max, [max - 2]: 'gone', [max - 1]: 'last' };
assert.throws(TypeError, () => [].splice.call(list, -1, 0, 'x'));
assert.compareArray([].splice.call(list, -2, 1), ['gone']);
assert.compareArray(Object.entries(list).flat(), ['length', max - 1, String(max - 2), 'last']);
