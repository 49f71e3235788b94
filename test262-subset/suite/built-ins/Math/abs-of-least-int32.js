/*---
description: abs leaves the int32 range rather than overflowing
---*/
assert.sameValue(Math.abs(-2147483648), 2147483648);
assert.sameValue(Math.abs(-0), 0);
