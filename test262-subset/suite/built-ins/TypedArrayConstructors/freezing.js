/*---
description: Only an array that can never have elements can be frozen
features: [TypedArray, resizable-arraybuffer]
---*/
assert(Object.isFrozen(Object.freeze(new Int8Array(0))));
assert.throws(TypeError, () => Object.freeze(new Int8Array(1)));
assert.throws(TypeError, () => Object.freeze(new Int8Array(new ArrayBuffer(0, { maxByteLength: 1 }))));
