/*---
description: Only toFixed checks its argument's range when the number is not finite
---*/
assert.throws(RangeError, () => NaN.toFixed(101));
assert.sameValue(NaN.toExponential(101), 'NaN');
assert.sameValue(Infinity.toPrecision(0), 'Infinity');
assert.throws(RangeError, () => (1).toPrecision(0));
assert.sameValue((1).toFixed(-0.9), '1');
