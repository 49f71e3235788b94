/*---
description: An inherited enumerable property does not count
---*/

assert.sameValue(Object.create({ x: 1 }).propertyIsEnumerable('x'), false);
assert.sameValue([1].propertyIsEnumerable(0), true);
assert.sameValue([1].propertyIsEnumerable('length'), false);
