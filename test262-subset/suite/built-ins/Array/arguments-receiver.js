/*---
esid: sec-array.prototype.shift
description: Editing a mapped arguments object changes the parameters
---*/

const shifted = new Function('a', 'b', '[].shift.call(arguments); return [a, b, arguments.length];');
assert.compareArray(shifted(1, 2), [2, 2, 1]);
