/*---
description: Fields count upwards before 1970 too
---*/
const date = new Date(-1);
assert.compareArray([date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), date.getUTCDay()], [1969, 11, 31, 3]);
assert.compareArray([date.getUTCHours(), date.getUTCSeconds(), date.getUTCMilliseconds()], [23, 59, 999]);
assert.sameValue(new Date(-8.64e15).getUTCDay(), 2);
