/*---
description: Freezing one object does not freeze another that was built the same way
---*/

const make = () => ({ x: 1, 0: 1 });
const frozen = Object.freeze(make());
const free = make();
assert.compareArray([Reflect.set(frozen, 'x', 2), Reflect.set(frozen, 0, 2)], [false, false]);
assert.compareArray([Reflect.set(free, 'x', 2), Reflect.set(free, 0, 2)], [true, true]);
