/*---
description: Elements claim to be configurable, yet cannot be deleted or restricted
features: [TypedArray, align-detached-buffer-semantics-with-web-reality]
includes: [propertyHelper.js]
---*/
const array = new Int8Array(1);
verifyProperty(array, 0, { value: 0, writable: true, enumerable: true, configurable: true });
assert.compareArray([Reflect.deleteProperty(array, 0), Reflect.deleteProperty(array, 1)], [false, true]);
for (const descriptor of [{ writable: false }, { enumerable: false }, { configurable: false }, { get: undefined }]) {
  assert.sameValue(Reflect.defineProperty(array, 0, descriptor), false);
}
assert(Reflect.defineProperty(array, 0, { value: 257 }));
assert.sameValue(array[0], 1);
