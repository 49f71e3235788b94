/*---
description: hypot neither overflows nor underflows, and infinity outranks NaN
---*/
assert.sameValue(Math.hypot(3 * 2 ** 600, 4 * 2 ** 600), 5 * 2 ** 600);
assert.sameValue(Math.hypot(3 * 2 ** -600, 4 * 2 ** -600), 5 * 2 ** -600);
assert.sameValue(Math.hypot(NaN, -Infinity), Infinity);
assert.sameValue(Math.hypot(0, NaN), NaN);
assert.sameValue(Math.hypot(-0), 0);
