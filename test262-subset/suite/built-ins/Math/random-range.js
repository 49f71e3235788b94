/*---
description: random stays in the half-open unit interval, and varies
---*/
const values = Array.from({ length: 200 }, Math.random);
assert(values.every((value) => value >= 0 && value < 1));
assert(new Set(values).size > 190);
