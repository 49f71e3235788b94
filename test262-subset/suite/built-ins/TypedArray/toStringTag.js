/*---
description: The tag is a getter that never throws
features: [TypedArray, Symbol.toStringTag]
---*/
assert.sameValue(Object.prototype.toString.call(new Uint8ClampedArray(0)), '[object Uint8ClampedArray]');
assert.sameValue(Uint8Array.prototype[Symbol.toStringTag], undefined);
assert.sameValue(Uint8Array.prototype.toString, Array.prototype.toString);
