/*---
description: sumPrecise loses nothing on the way
features: [Math.sumPrecise]
---*/
assert.sameValue(Math.sumPrecise([1e308, 1e308, 0.5, -1e308, -1e308]), 0.5);
assert.sameValue(Math.sumPrecise([2 ** 53, 1]), 2 ** 53);
assert.sameValue(Math.sumPrecise([2 ** 53, 1, 5e-324]), 2 ** 53 + 2);
assert.sameValue(Math.sumPrecise([5e-324, 5e-324]), 1e-323);
