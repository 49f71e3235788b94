/*---
description: A view without a length follows its buffer, and one with a length may fall out of it
features: [DataView, resizable-arraybuffer]
---*/
const buffer = new ArrayBuffer(4, { maxByteLength: 8 });
const tracking = new DataView(buffer, 1);
const fixed = new DataView(buffer, 1, 3);
buffer.resize(3);
assert.sameValue(tracking.byteLength, 2);
assert.throws(TypeError, () => fixed.getInt8(0));
assert.throws(TypeError, () => fixed.byteOffset);
buffer.resize(8);
assert.compareArray([tracking.byteLength, fixed.byteLength], [7, 3]);
