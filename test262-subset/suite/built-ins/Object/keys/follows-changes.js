/*---
description: Object.keys reflects deletion, re-adding and hiding
---*/

const object = { a: 1, b: 2, c: 3 };
Object.keys(object);
delete object.a;
assert.compareArray(Object.keys(object), ['b', 'c']);
object.a = 1;
Object.defineProperty(object, 'c', { enumerable: false });
assert.compareArray(Object.keys(object), ['b', 'a']);
