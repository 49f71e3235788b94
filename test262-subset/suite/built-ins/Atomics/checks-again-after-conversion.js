/*---
description: An element that vanishes while the operand is converted is an error
features: [Atomics, resizable-arraybuffer]
includes: [detachArrayBuffer.js]
---*/
const array = new Int8Array(new ArrayBuffer(2, { maxByteLength: 2 }));
assert.throws(RangeError, () => Atomics.add(array, 1, { valueOf: () => array.buffer.resize(1) }));
assert.throws(TypeError, () => Atomics.add(array, 0, { valueOf: () => $DETACHBUFFER(array.buffer) }));
