/*---
esid: sec-array
description: A length is a whole number below 2 ** 32
---*/

assert.sameValue(new Array(2 ** 32 - 1).length, 2 ** 32 - 1);
for (const length of [-1, 1.5, 2 ** 32, NaN, Infinity]) {
  assert.throws(RangeError, () => new Array(length), String(length));
}
