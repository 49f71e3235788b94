/*---
description: A detached array looks empty, and its methods throw
features: [TypedArray, align-detached-buffer-semantics-with-web-reality]
includes: [detachArrayBuffer.js]
---*/
const array = new Int16Array(new ArrayBuffer(8), 2);
$DETACHBUFFER(array.buffer);
assert.compareArray([array.length, array.byteLength, array.byteOffset, array[0]], [0, 0, 0, undefined]);
assert.compareArray(Object.keys(array), []);
assert.throws(TypeError, () => array.join());
assert.throws(TypeError, () => array.keys());
