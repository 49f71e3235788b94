/*---
description: A number is parsed from its text, exponent and all
---*/
assert.sameValue(parseInt(1e21), 1);
assert.sameValue(parseInt(5e-7), 5);
assert.sameValue(parseInt(-0.5), -0);
assert.sameValue(parseInt(-0), 0);
assert.sameValue(parseInt(17.9, 16), 23);
