/*---
description: Other radices give exact whole parts and fractions
---*/
assert.sameValue((-255.75).toString(16), '-ff.c');
assert.sameValue((2 ** 70).toString(32), '100000000000000');
assert.sameValue((1 / 3).toString(3), '0.1');
assert.sameValue((5e-324).toString(2), `0.${'0'.repeat(1073)}1`);
assert.sameValue((-0).toString(2), '0');
assert.throws(RangeError, () => (1).toString(37));
