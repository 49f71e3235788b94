/*---
description: toFixed rounds the exact binary value, with ties away from zero
---*/
assert.sameValue((1.005).toFixed(2), '1.00');
assert.sameValue((1.45).toFixed(1), '1.4');
assert.sameValue((8.345).toFixed(2), '8.35');
assert.sameValue((2.5).toFixed(), '3');
assert.sameValue((-0.125).toFixed(2), '-0.13');
assert.sameValue((0.1).toFixed(20), '0.10000000000000000555');
