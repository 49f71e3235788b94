/*---
description: A spread is finished before the next argument runs
---*/
const list = [1, 2];
assert.compareArray(Array.of(...list, list.push(3), ...list), [1, 2, 3, 1, 2, 3]);
