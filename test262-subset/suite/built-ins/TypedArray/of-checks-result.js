/*---
description: of needs a constructor that makes a long enough typed array
features: [TypedArray]
---*/
assert.throws(TypeError, () => Int8Array.of.call(Array, 1));
assert.throws(TypeError, () => Int8Array.of.call(function () { return new Int8Array(1); }, 1, 2));
assert.compareArray(Int8Array.of.call(function () { return new Int8Array(2); }, 1), [1, 0]);
