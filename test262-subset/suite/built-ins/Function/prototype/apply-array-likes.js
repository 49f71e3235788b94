/*---
description: apply takes any object or nothing, and reads holes through the prototype
---*/

const list = (...items) => items;
assert.compareArray(list.apply(null, { length: '2', 0: 'a' }), ['a', undefined]);
assert.compareArray(list.apply(null, null), []);
assert.throws(TypeError, () => list.apply(null, 'ab'));
assert.compareArray(list.apply(null, Object.setPrototypeOf(new Array(1), ['inherited'])), ['inherited']);
