/*---
description: One to an infinite or NaN power is NaN, yet anything to the zeroth is one
---*/
assert.sameValue(Math.pow(1, Infinity), NaN);
assert.sameValue(Math.pow(1, NaN), NaN);
assert.sameValue(Math.pow(NaN, -0), 1);
assert.sameValue(Math.pow(-0, -3), -Infinity);
assert.sameValue(Math.pow(-Infinity, 0.5), Infinity);
