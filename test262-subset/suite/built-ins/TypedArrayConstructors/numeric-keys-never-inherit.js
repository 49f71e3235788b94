/*---
description: A canonical numeric key never reaches the prototype or becomes a property
features: [TypedArray]
---*/
const array = new Int8Array(1);
for (const key of ['1', '-1', '-0', '0.5', '1e+21', 'NaN', '-Infinity', '4294967296']) {
  Object.prototype[key] = 'inherited';
  array[key] = 1;
  assert.compareArray([array[key], key in array], [undefined, false], key);
}
assert.compareArray(Reflect.ownKeys(array), ['0']);
