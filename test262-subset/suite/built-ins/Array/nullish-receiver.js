/*---
esid: sec-properties-of-the-array-prototype-object
description: No method accepts null as its receiver, and none is a constructor
includes: [isConstructor.js]
---*/

for (const name of Object.getOwnPropertyNames(Array.prototype)) {
  if (name === 'length' || name === 'constructor') continue;
  assert.throws(TypeError, () => Array.prototype[name].call(null, () => {}), name);
  assert(!isConstructor(Array.prototype[name]), name);
}
