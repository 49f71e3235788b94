/*---
description: Each iteration of a for loop has its own let, copied before the update
features: [let]
---*/
const readers = [];
for (let i = 0; i < 6; i++) {
  readers.push(() => i);
  if (i % 2 === 0) continue;
  i++;
}
assert.compareArray(readers.map((read) => read()), [0, 2, 4, 6]);
