/*---
description: slice makes an independent, fixed-length copy
features: [ArrayBuffer, resizable-arraybuffer]
---*/
const bytes = new Uint8Array(new ArrayBuffer(4, { maxByteLength: 8 }));
bytes.set([1, 2, 3, 4]);
const copy = bytes.buffer.slice(-3, -1);
bytes.fill(0);
assert.compareArray(new Uint8Array(copy), [2, 3]);
assert.sameValue(copy.resizable, false);
assert.sameValue(copy.slice(2, 1).byteLength, 0);
