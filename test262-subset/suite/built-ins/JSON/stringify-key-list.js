/*---
description: A list of keys sets their order, reaches inherited ones, and spares arrays
---*/
const object = Object.assign(Object.create({ up: 0 }), { 1: [5, 6], a: 2, b: 3, true: 4 });
assert.sameValue(JSON.stringify(object, ['b', 1, new String('up'), 'b', true]), '{"b":3,"1":[5,6],"up":0}');
