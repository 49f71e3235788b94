/*---
esid: sec-array.prototype.find
description: Find visits holes, and returns the value that it tested
---*/

const array = [, 'b'];
assert.sameValue(array.findIndex((value) => value === undefined), 0);
assert.sameValue(array.find((value, index) => { array[index] = 'new'; return index === 1; }), 'b');
