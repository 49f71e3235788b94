/*---
description: Filling a hole consults the prototype chain
---*/
const list = [0, , 2];
let seen;
Object.setPrototypeOf(list, { set 1(value) { seen = value; } });
for (let i = 0; i < 3; i++) list[i] = i + 10;
assert.compareArray([list[0], list[1], list[2], seen], [10, undefined, 12, 11]);
