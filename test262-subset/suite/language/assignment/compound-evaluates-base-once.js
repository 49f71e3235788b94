/*---
description: A compound assignment evaluates its object and key once
---*/
let calls = 0;
const list = [10, 20];
let i = 0;
(calls++, list)[i++] += 1;
assert.compareArray([calls, i, ...list], [1, 1, 11, 20]);
