/*---
esid: sec-array.prototype.includes
description: A hole matches undefined in includes alone, and never a number
features: [Array.prototype.includes]
---*/

for (const array of [[1, ,], [0.5, ,], ['a', ,]]) {
  assert(array.includes(undefined));
  assert.sameValue(array.indexOf(undefined), -1);
  assert.sameValue(array.lastIndexOf(undefined), -1);
  assert(!array.includes(NaN));
  assert(!array.includes(-(2 ** 31)));
}
assert([0.5, NaN].includes(NaN));
