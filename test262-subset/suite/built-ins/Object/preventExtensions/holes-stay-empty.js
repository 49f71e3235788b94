/*---
description: A hole of a non-extensible array cannot be filled, even one made later
---*/

const array = Object.preventExtensions([1, 2]);
delete array[0];
assert.sameValue(Reflect.set(array, 0, 5), false);
assert.sameValue(Reflect.set(array, 1, 5), true);
assert.sameValue(Object.preventExtensions('text'), 'text');
