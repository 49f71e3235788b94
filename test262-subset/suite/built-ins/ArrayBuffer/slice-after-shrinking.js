/*---
description: Bytes that vanish while slice converts its arguments are zeros in the copy
features: [resizable-arraybuffer]
---*/
const buffer = new ArrayBuffer(4, { maxByteLength: 4 });
new Uint8Array(buffer).fill(9);
assert.compareArray(new Uint8Array(buffer.slice({ valueOf: () => (buffer.resize(2), 1) })), [9, 0, 0]);
