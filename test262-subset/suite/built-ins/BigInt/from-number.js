/*---
description: Only an integral number converts, and it does so exactly
features: [BigInt]
---*/
assert.sameValue(BigInt(1e23), 99999999999999991611392n);
assert.sameValue(BigInt(2 ** 63), 9223372036854775808n);
assert.sameValue(BigInt(-0), 0n);
assert.throws(RangeError, () => BigInt(0.5));
assert.throws(RangeError, () => BigInt(Infinity));
