/*---
description: Shift counts are taken modulo 32, and >>> is unsigned
---*/
assert.sameValue(1 << 32, 1);
assert.sameValue(1 << -1, -2147483648);
assert.sameValue(-1 >>> 0, 4294967295);
assert.sameValue(-8 >> 33, -4);
assert.sameValue(-1 >>> 32, 4294967295);
