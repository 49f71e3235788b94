/*---
description: transfer keeps the maximum and transferToFixedLength drops it
features: [arraybuffer-transfer, resizable-arraybuffer]
---*/
const buffer = new ArrayBuffer(2, { maxByteLength: 4 });
assert.throws(RangeError, () => buffer.transfer(5));
const moved = buffer.transfer();
assert.compareArray([moved.maxByteLength, buffer.maxByteLength, buffer.resizable], [4, 0, true]);
const fixed = moved.transferToFixedLength(5);
assert.compareArray([fixed.byteLength, fixed.resizable], [5, false]);
