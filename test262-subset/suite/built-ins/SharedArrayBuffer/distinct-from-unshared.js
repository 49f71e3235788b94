/*---
description: Neither kind of buffer answers to the other's methods
features: [SharedArrayBuffer]
---*/
assert.throws(TypeError, () => ArrayBuffer.prototype.slice.call(new SharedArrayBuffer(1)));
assert.throws(TypeError, () => Reflect.get(SharedArrayBuffer.prototype, 'byteLength', new ArrayBuffer(1)));
assert.sameValue(String(new SharedArrayBuffer(0)), '[object SharedArrayBuffer]');
