/*---
description: Long literals round to the nearest double, ties to even
---*/
assert.sameValue(9007199254740993, 9007199254740992);
assert.sameValue(0x20000000000003, 9007199254740996);
assert.sameValue(0x200000000000011, 144115188075855904);
assert.sameValue(1e309, Infinity);
assert.sameValue(2e-324, 0);
