/*---
description: The longest prefix that is a number counts
---*/
assert.sameValue(parseFloat('\u00a0-1.5e+2px'), -150);
assert.sameValue(parseFloat('1e+'), 1);
assert.sameValue(parseFloat('.5.5'), 0.5);
assert.sameValue(parseFloat('-Infinity and beyond'), -Infinity);
assert.sameValue(parseFloat('0x10'), 0);
assert.sameValue(parseFloat('-.e1'), NaN);
