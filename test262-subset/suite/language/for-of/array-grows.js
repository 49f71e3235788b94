/*---
description: An array's length and holes are read as the loop goes
features: [for-of]
---*/
const list = [1, , 3];
const seen = [];
for (const value of list) {
  if (seen.push(value) === 1) list.push(4.5);
}
assert.compareArray(seen, [1, undefined, 3, 4.5]);
