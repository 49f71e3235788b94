/*---
description: imul and clz32 work on the low 32 bits
---*/
assert.sameValue(Math.imul(0x7fffffff, 0x7fffffff), 1);
assert.sameValue(Math.imul(2 ** 32 + 3, 0xffffffff), -3);
assert.sameValue(Math.clz32(2 ** 32), 32);
assert.sameValue(Math.clz32(-1), 0);
assert.sameValue(Math.clz32(2 ** 64 + 2 ** 12), 19);
