/*---
esid: sec-array.prototype.toreversed
description: The copying methods fill holes and leave the source alone
features: [change-array-by-copy]
---*/

const source = [2, , 1];
for (const copy of [source.toReversed(), source.toSorted(), source.toSpliced(0, 1, 9), source.with(0, 9)]) {
  assert.compareArray(Object.keys(copy), ['0', '1', '2']);
}
assert.compareArray(Object.entries(source).flat(), ['0', 2, '2', 1]);
