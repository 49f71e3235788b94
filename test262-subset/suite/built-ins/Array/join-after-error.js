/*---
esid: sec-array.prototype.join
description: An array can be joined again after joining it threw
---*/

const array = [{ toString() { throw new Test262Error(); } }];
assert.throws(Test262Error, () => array.join());
array[0] = 'fine';
assert.sameValue(array.join(), 'fine');
