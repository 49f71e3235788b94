/*---
description: at counts from the end, and far indices do not wrap
features: [TypedArray.prototype.at]
---*/
const array = Int8Array.of(1, 2, 3);
assert.compareArray([-1, -3, NaN, 1.9].map((index) => array.at(index)), [3, 1, 1, 2]);
for (const index of [3, -4, 2 ** 32, -(2 ** 32), -Infinity]) {
  assert.sameValue(array.at(index), undefined);
}
