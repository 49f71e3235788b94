/*---
esid: sec-array.prototype.slice
description: A slice keeps trailing holes and shares nothing with its source
---*/

const source = [1, 2, , ,];
const copy = source.slice(1);
copy[0] = 'changed';
assert.sameValue(source[1], 2);
assert.sameValue(copy.length, 3);
assert.compareArray(Object.keys(copy), ['0']);
assert.compareArray(source.slice(3, 1), []);
assert.compareArray(source.slice(0, null), []);
