/*---
description: Object.create takes an object or null, and nothing else
---*/

assert.sameValue(Object.getPrototypeOf(Object.create(null)), null);
assert.sameValue('toString' in Object.create(null), false);
assert.throws(TypeError, () => Object.create());
assert.throws(TypeError, () => Object.create('proto'));
assert.throws(TypeError, () => Object.create({}, null));
