/*---
description: A descriptor object lists its fields in a fixed order
---*/

const fields = (object) => Object.keys(Object.getOwnPropertyDescriptor(object, 'x'));
assert.compareArray(fields({ x: 1 }), ['value', 'writable', 'enumerable', 'configurable']);
assert.compareArray(fields({ set x(_) {} }), ['get', 'set', 'enumerable', 'configurable']);
assert.sameValue(Object.getOwnPropertyDescriptor('abc', 1).value, 'b');
