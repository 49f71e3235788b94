/*---
description: No number is mistaken for a hole
---*/
const list = [1, 2];
list[0] = -2147483648;
assert(0 in list);
list[1] = new Float64Array(new BigUint64Array([0x7ff800000bada000n]).buffer)[0];
assert(1 in list);
assert.compareArray(list, [-2147483648, NaN]);
