/*---
description: copyWithin copies what still fits after the buffer shrinks
features: [resizable-arraybuffer]
---*/
const array = new Int8Array(new ArrayBuffer(4, { maxByteLength: 4 }));
array.set([1, 2, 3, 4]);
array.copyWithin({ valueOf: () => (array.buffer.resize(3), 2) }, 0);
assert.compareArray(array, [1, 2, 1]);
