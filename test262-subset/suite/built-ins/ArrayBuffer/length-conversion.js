/*---
description: The length is truncated, and must be one that can be allocated
features: [ArrayBuffer]
---*/
assert.sameValue(new ArrayBuffer('3.9').byteLength, 3);
assert.sameValue(new ArrayBuffer(-0.9).byteLength, 0);
assert.throws(RangeError, () => new ArrayBuffer(-1));
assert.throws(RangeError, () => new ArrayBuffer(2 ** 53 - 1));
assert.throws(TypeError, () => ArrayBuffer(1));
