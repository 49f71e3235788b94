/*---
description: Objects with the same keys may hold values of different types
---*/
const values = [1, 2, 0.5, 3, null, 'x', 4, -0.25];
const parsed = JSON.parse(`[${values.map((value) => `{"v":${JSON.stringify(value)},"w":7}`)}]`);
assert.compareArray(parsed.map(({ v }) => v), values);
assert(parsed.every(({ w }) => w === 7));
