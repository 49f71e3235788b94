/*---
description: A closure in the initialiser keeps a binding that the loop never changes
features: [let]
---*/
let first;
for (let i = 0, read = () => i; i < 3; i++) first = read;
assert.sameValue(first(), 0);
