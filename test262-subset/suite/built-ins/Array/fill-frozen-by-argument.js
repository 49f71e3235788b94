/*---
esid: sec-array.prototype.fill
description: Fill notices that converting an index froze the array
---*/

const array = [1, 2];
assert.throws(TypeError, () => array.fill(0, { valueOf() { Object.freeze(array); return 0; } }));
assert.compareArray(array, [1, 2]);
