/*---
description: A closure in the update belongs to the next iteration
features: [let]
---*/
const readers = [];
for (let i = 0; i < 2; readers.push(() => i), i++);
assert.compareArray(readers.map((read) => read()), [1, 2]);
