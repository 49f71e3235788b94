/*---
description: One bad descriptor means that no property is defined
---*/

const target = {};
assert.throws(TypeError, () => Object.defineProperties(target, { a: { value: 1 }, b: { get: 1 } }));
assert.compareArray(Reflect.ownKeys(target), []);
