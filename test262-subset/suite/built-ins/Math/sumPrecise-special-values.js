/*---
description: sumPrecise starts from -0, and opposite infinities give NaN
features: [Math.sumPrecise]
---*/
assert.sameValue(Math.sumPrecise([]), -0);
assert.sameValue(Math.sumPrecise([-0, 1, -1]), 0);
assert.sameValue(Math.sumPrecise([Infinity, 1, -Infinity]), NaN);
assert.sameValue(Math.sumPrecise([1e308, 1e308, -Infinity]), -Infinity);
