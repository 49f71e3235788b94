/*---
esid: sec-array.prototype.shift
description: Shifting turns an inherited element into an own one
---*/

const array = Object.setPrototypeOf(['a', , , 'd'], { 1: 'inherited' });
assert.sameValue([].shift.call(array), 'a');
assert.compareArray(Object.entries(array).flat(), ['0', 'inherited', '2', 'd']);
