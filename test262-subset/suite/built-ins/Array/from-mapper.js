/*---
esid: sec-array.from
description: The mapper gets a value and an index, and may change the source
---*/

const source = [1, 2];
const context = {};
const result = Array.from(source, function (value, index) {
  assert.sameValue(this, context);
  assert.sameValue(arguments.length, 2);
  if (index === 0) source.push(3);
  return value / 2;
}, context);
assert.compareArray(result, [0.5, 1, 1.5]);
assert.throws(TypeError, () => Array.from([], null));
