/*---
description: ToInt32 wraps where a cast would saturate
---*/
assert.sameValue((2 ** 32 + 5) | 0, 5);
assert.sameValue((2 ** 63 + 2048) | 0, 2048);
assert.sameValue(-(2 ** 31) - 1 | 0, 2147483647);
assert.sameValue(Infinity | 0, 0);
assert.sameValue(~-1.9, 0);
