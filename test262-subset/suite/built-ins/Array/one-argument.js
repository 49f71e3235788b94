/*---
esid: sec-array
description: A lone number is a length, and any other lone argument is an element
---*/

assert.sameValue(new Array(3).length, 3);
assert.compareArray(Object.keys(Array(3)), []);
assert.sameValue(new Array(-0).length, 0);
assert.compareArray(new Array('3'), ['3']);
assert.compareArray(new Array(undefined), [undefined]);
assert.compareArray(new Array(3, 4), [3, 4]);
