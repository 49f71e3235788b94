/*---
description: The decimal form is the shortest, and has an exponent only when far from one
---*/
assert.sameValue(String(1e21), '1e+21');
assert.sameValue(String(123e18), '123000000000000000000');
assert.sameValue(String(1e-6), '0.000001');
assert.sameValue(String(1.5e-7), '1.5e-7');
assert.sameValue(String(2e23), '2e+23');
