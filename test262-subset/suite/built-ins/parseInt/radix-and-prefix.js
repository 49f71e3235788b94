/*---
description: Only hexadecimal has a prefix, and the radix wraps to 32 bits
---*/
assert.sameValue(parseInt('-0X1f'), -31);
assert.sameValue(parseInt('0x1f', 10), 0);
assert.sameValue(parseInt('0b11'), 0);
assert.sameValue(parseInt('0x'), NaN);
assert.sameValue(parseInt('11', 2 ** 32 + 2), 3);
assert.sameValue(parseInt('0', 1), NaN);
