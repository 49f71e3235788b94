/*---
description: A repeated key keeps its first place and its last definition
---*/
const o = { a: 1, b: 2, get a() { return 3; }, set b(value) {}, b: 4 };
assert.compareArray(Object.entries(o).flat(), ['a', 3, 'b', 4]);
const pair = Object.getOwnPropertyDescriptor({ get x() {}, y: 0, set x(value) {} }, 'x');
assert.compareArray([pair.get.name, pair.set.name], ['get x', 'set x']);
