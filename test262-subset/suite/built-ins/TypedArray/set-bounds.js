/*---
description: set writes nothing unless everything fits
features: [TypedArray]
---*/
const array = new Int8Array(2);
assert.throws(RangeError, () => array.set([1, 2], 1));
assert.throws(RangeError, () => array.set([], -1));
assert.throws(RangeError, () => array.set([], Infinity));
assert.throws(RangeError, () => array.set({ length: 2 ** 32 }));
assert.compareArray(array, [0, 0]);
array.set('7', 1);
assert.compareArray(array, [0, 7]);
