/*---
description: fround rounds ties to even and overflows to infinity
---*/
assert.sameValue(Math.fround(2 ** 24 + 1), 2 ** 24);
assert.sameValue(Math.fround(2 ** 24 + 3), 2 ** 24 + 4);
assert.sameValue(Math.fround(-1e39), -Infinity);
