/*---
description: Only a buffer with a maximum resizes, and only up to it
features: [resizable-arraybuffer]
---*/
assert.throws(RangeError, () => new ArrayBuffer(2, { maxByteLength: 1 }));
assert.throws(RangeError, () => new ArrayBuffer(0, { maxByteLength: 1 }).resize(2));
assert.throws(TypeError, () => new ArrayBuffer(1, {}).resize(1));
assert.sameValue(new ArrayBuffer(0, { maxByteLength: 0 }).resizable, true);
assert.sameValue(new ArrayBuffer(5).maxByteLength, 5);
