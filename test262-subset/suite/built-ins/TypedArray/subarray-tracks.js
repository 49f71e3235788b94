/*---
description: A subarray tracks the length only if its source does and it has no end
features: [resizable-arraybuffer]
---*/
const array = new Int8Array(new ArrayBuffer(2, { maxByteLength: 4 }));
const open = array.subarray(1);
const closed = array.subarray(1, 2);
array.buffer.resize(4);
assert.compareArray([open.length, closed.length], [3, 1]);
