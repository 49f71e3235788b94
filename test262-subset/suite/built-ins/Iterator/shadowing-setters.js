/*---
esid: sec-SetterThatIgnoresPrototypeProperties
description: Assigning the tag or constructor makes an own property, except on the prototype
features: [iterator-helpers]
includes: [propertyHelper.js]
---*/

for (const key of ['constructor', Symbol.toStringTag]) {
  const heir = Object.create(Iterator.prototype);
  heir[key] = 'own';
  verifyProperty(heir, key, { value: 'own', writable: true, enumerable: true, configurable: true });
  assert.throws(TypeError, () => { Iterator.prototype[key] = 'own'; });
}
assert.sameValue(Iterator.prototype[Symbol.toStringTag], 'Iterator');
