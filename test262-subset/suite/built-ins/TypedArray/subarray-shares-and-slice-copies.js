/*---
description: subarray views the same bytes, and slice has its own
features: [TypedArray]
---*/
const array = Int32Array.of(1, 2, 3, 4).subarray(1);
const view = array.subarray(-2);
const copy = array.slice(-2);
array[1] = 9;
assert.compareArray([view[0], view.byteOffset, copy[0], copy.byteOffset], [9, 8, 3, 0]);
