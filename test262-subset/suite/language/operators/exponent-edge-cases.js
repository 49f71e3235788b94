/*---
description: Exponentiation groups to the right and departs from C's pow
features: [exponentiation]
---*/
assert.sameValue(2 ** 3 ** 2, 512);
assert.sameValue(1 ** Infinity, NaN);
assert.sameValue(1 ** NaN, NaN);
assert.sameValue(NaN ** 0, 1);
assert.sameValue((-0) ** -3, -Infinity);
assert.sameValue((-8) ** (1 / 3), NaN);
