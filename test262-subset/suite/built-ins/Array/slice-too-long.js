/*---
esid: sec-array.prototype.slice
description: A result longer than any array is refused before it is filled
---*/

const list = { length: 2 ** 32, get 0() { throw new Test262Error(); } };
assert.throws(RangeError, () => [].slice.call(list));
assert.throws(RangeError, () => [].map.call(list, String));
