/*---
description: A view's offset and span must be whole elements inside the buffer
features: [TypedArray]
---*/
const buffer = new ArrayBuffer(10);
assert.sameValue(new Int32Array(buffer, 4, 1).length, 1);
assert.sameValue(new Int16Array(buffer, 10).length, 0);
for (const rest of [[], [2, 1], [4, 2], [12, 0], [0, 2 ** 30]]) {
  assert.throws(RangeError, () => new Int32Array(buffer, ...rest), String(rest));
}
