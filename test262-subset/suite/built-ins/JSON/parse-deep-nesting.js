/*---
description: Nesting is not limited by the call stack
---*/
let value = JSON.parse(`${'[{"a":'.repeat(100000)}0${'}]'.repeat(100000)}`);
let depth = 0;
for (; value !== 0; value = value[0].a) depth++;
assert.sameValue(depth, 100000);
