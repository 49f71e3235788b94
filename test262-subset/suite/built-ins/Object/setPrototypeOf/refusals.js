/*---
description: A cycle or a non-extensible object is refused, unless nothing would change
---*/

const parent = {};
const child = Object.create(parent);
assert.throws(TypeError, () => Object.setPrototypeOf(parent, child));
Object.preventExtensions(child);
assert.throws(TypeError, () => Object.setPrototypeOf(child, {}));
assert.sameValue(Object.setPrototypeOf(child, parent), child);
assert.sameValue(Object.setPrototypeOf(1, null), 1);
