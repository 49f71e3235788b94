/*---
description: Neighbouring levels of precedence bind the right way
---*/
assert.sameValue(1 + 1 << 1 + 1, 8);
assert.sameValue(1 | 1 ^ 1 & 0, 1);
assert.sameValue(2 & 2 === 2, 0);
assert.sameValue(10 - 3 - 2, 5);
assert.sameValue(1 || 0 && 0, 1);
assert.sameValue(3 > 2 > 1, false);
