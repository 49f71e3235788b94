/*---
description: toExponential uses as many digits as needed unless told
---*/
assert.sameValue((123000).toExponential(), '1.23e+5');
assert.sameValue((5e-324).toExponential(), '5e-324');
assert.sameValue((0).toExponential(2), '0.00e+0');
assert.sameValue((-0).toExponential(), '0e+0');
assert.sameValue((99.96).toExponential(2), '1.00e+2');
assert.sameValue((25).toExponential(0), '3e+1');
