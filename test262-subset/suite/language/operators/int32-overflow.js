/*---
description: Results that leave 32 bits do not wrap
---*/
let low = -2147483648;
let high = 2147483647;
assert.sameValue(-low, 2147483648);
assert.sameValue(low / -1, 2147483648);
assert.sameValue(low % -1, -0);
assert.sameValue(high * high, 4611686014132420600);
assert.sameValue(++high, 2147483648);
assert.sameValue(--low, -2147483649);
