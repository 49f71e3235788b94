/*---
esid: sec-array.prototype.sort
description: Nothing is written until the order is known
---*/

const array = [3, 2, 1];
let calls = 0;
assert.throws(Test262Error, () => array.sort((a, b) => { if (calls++) throw new Test262Error(); return a - b; }));
assert.compareArray(array, [3, 2, 1]);
array.sort((a, b) => { array.length = 0; return a - b; });
assert.compareArray(array, [1, 2, 3]);
