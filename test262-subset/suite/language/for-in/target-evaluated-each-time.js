/*---
description: The target is evaluated for each key
---*/
const keys = [];
let i = 0;
for (keys[i++] in { a: 0, b: 0 });
assert.compareArray(keys, ['a', 'b']);
