/*---
description: log2 is exact for every power of two, subnormal ones too
---*/
for (let exponent = -1074, x = Number.MIN_VALUE; exponent < 1024; exponent++, x *= 2) {
  assert.sameValue(Math.log2(x), exponent);
}
