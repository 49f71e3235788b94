/*---
description: toFixed keeps the sign of a small negative number, and gives up at 1e21
---*/
assert.sameValue((-0.0001).toFixed(2), '-0.00');
assert.sameValue((-0).toFixed(2), '0.00');
assert.sameValue((1e20).toFixed(1), '100000000000000000000.0');
assert.sameValue((1e21).toFixed(1), '1e+21');
