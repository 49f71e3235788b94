/*---
description: grow extends tracking views, and never shrinks
features: [SharedArrayBuffer, resizable-arraybuffer]
---*/
const buffer = new SharedArrayBuffer(2, { maxByteLength: 7 });
const words = new Int16Array(buffer).fill(-1);
buffer.grow(7);
assert.compareArray(words, [-1, 0, 0]);
assert.throws(RangeError, () => buffer.grow(6));
assert.throws(RangeError, () => buffer.grow(8));
assert.throws(TypeError, () => new SharedArrayBuffer(1).grow(1));
