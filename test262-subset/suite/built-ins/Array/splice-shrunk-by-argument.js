/*---
esid: sec-array.prototype.splice
description: Splice works with the length that it read before converting arguments
---*/

const array = [1, 2, 3, 4];
const removed = array.splice({ valueOf() { array.length = 1; return 1; } }, 2, 'x');
assert.sameValue(removed.length, 2);
assert(!(0 in removed));
assert.compareArray(array, [1, 'x', undefined]);
