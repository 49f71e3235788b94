/*---
esid: sec-array.prototype.unshift
description: With no items, unshift touches only the length
---*/

const list = { length: '2.5', get 0() { throw new Test262Error(); } };
assert.sameValue([].unshift.call(list), 2);
assert.sameValue(list.length, 2);
