/*---
description: Floats and clamped bytes are never atomic, and few types can be waited on
features: [Atomics, SharedArrayBuffer]
---*/
const buffer = new SharedArrayBuffer(8);
assert.throws(TypeError, () => Atomics.load(new Float32Array(buffer), 0));
assert.throws(TypeError, () => Atomics.load(new Uint8ClampedArray(buffer), 0));
assert.throws(TypeError, () => Atomics.notify(new Uint32Array(buffer), 0));
assert.throws(TypeError, () => Atomics.wait(new Int32Array(1), 0, 0, 0));
assert.sameValue(Atomics.notify(new Int32Array(1), 0), 0);
assert.throws(RangeError, () => Atomics.load(new Int32Array(buffer), 2));
