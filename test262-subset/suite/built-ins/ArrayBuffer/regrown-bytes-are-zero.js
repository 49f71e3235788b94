/*---
description: Growing after shrinking does not bring old bytes back
features: [resizable-arraybuffer]
---*/
const buffer = new ArrayBuffer(3, { maxByteLength: 100 });
const bytes = new Uint8Array(buffer).fill(7);
buffer.resize(1);
buffer.resize(3);
assert.compareArray(bytes, [7, 0, 0]);
buffer.resize(100);
assert.sameValue(bytes.reduce((sum, byte) => sum + byte), 7);
