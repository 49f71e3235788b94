/*---
description: The inverse hyperbolic functions keep tiny values and survive huge ones
---*/
assert.sameValue(Math.asinh(-1e-200), -1e-200);
assert.sameValue(Math.atanh(1e-200), 1e-200);
assert(Math.abs(Math.asinh(-1e308) + 709.889355822726) < 1e-9);
assert(Math.abs(Math.acosh(1e308) - 709.889355822726) < 1e-9);
assert.sameValue(Math.atanh(-1), -Infinity);
assert.sameValue(Math.atanh(2), NaN);
assert.sameValue(Math.acosh(-1e20), NaN);
