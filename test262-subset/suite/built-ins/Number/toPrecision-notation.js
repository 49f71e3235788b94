/*---
description: toPrecision picks its notation after rounding
---*/
assert.sameValue((99.99).toPrecision(2), '1.0e+2');
assert.sameValue((99.99).toPrecision(3), '100');
assert.sameValue((0.000001).toPrecision(2), '0.0000010');
assert.sameValue((1e-7).toPrecision(2), '1.0e-7');
assert.sameValue((0).toPrecision(3), '0.00');
