/*---
description: A time value is a whole number of milliseconds within a hundred million days
---*/
assert.sameValue(new Date(8.64e15).getTime(), 8.64e15);
assert.sameValue(new Date(-8.64e15 - 1).getTime(), NaN);
assert.sameValue(new Date(-1.9).getTime(), -1);
assert.sameValue(new Date(-0.5).getTime(), 0);
