/*---
description: Every constructor extends one abstract class
features: [TypedArray]
includes: [propertyHelper.js]
---*/
const TypedArray = Object.getPrototypeOf(Int8Array);
assert.sameValue(Object.getPrototypeOf(Float64Array), TypedArray);
assert.sameValue(Object.getPrototypeOf(Float64Array.prototype), TypedArray.prototype);
assert.compareArray([Float64Array.name, Float64Array.length, TypedArray.name], ['Float64Array', 3, 'TypedArray']);
verifyProperty(Int16Array.prototype, 'BYTES_PER_ELEMENT', { value: 2, writable: false, configurable: false });
assert.throws(TypeError, () => new TypedArray());
