/*---
description: A set converts the index, then the value, and only then checks the bounds
features: [DataView]
includes: [detachArrayBuffer.js]
---*/
const view = new DataView(new ArrayBuffer(1));
const poison = { valueOf: () => assert(false) };
assert.throws(RangeError, () => view.setInt8(-1, poison));
assert.throws(Test262Error, () => view.setInt8(5, poison));
assert.throws(TypeError, () => view.setInt8(5, { valueOf: () => $DETACHBUFFER(view.buffer) }));
