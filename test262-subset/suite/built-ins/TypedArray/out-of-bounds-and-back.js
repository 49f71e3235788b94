/*---
description: A fixed view that loses one byte loses all, until the buffer regrows
features: [resizable-arraybuffer]
---*/
const buffer = new ArrayBuffer(4, { maxByteLength: 4 });
const fixed = new Int16Array(buffer, 0, 2).fill(1);
const tracking = new Int16Array(buffer);
buffer.resize(3);
assert.compareArray([fixed.length, fixed[0], tracking.length, tracking.byteLength], [0, undefined, 1, 2]);
buffer.resize(4);
assert.compareArray([fixed.length, fixed[0]], [2, 1]);
