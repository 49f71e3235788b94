/*---
description: from maps the original values, passing only the value and index
features: [TypedArray]
---*/
const receiver = {};
const array = Uint8Array.from(new Set([600, 800]), function (value, ...rest) {
  assert.sameValue(this, receiver);
  assert.sameValue(rest.length, 1);
  return value / 4 + rest[0];
}, receiver);
assert.compareArray(array, [150, 201]);
