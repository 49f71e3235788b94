/*---
description: asUintN wraps negative values, and a huge width costs nothing for others
features: [BigInt]
---*/
assert.sameValue(BigInt.asUintN(63, -1n), 2n ** 63n - 1n);
assert.sameValue(BigInt.asUintN(64, -2n), 2n ** 64n - 2n);
assert.sameValue(BigInt.asUintN(100, -1n), 2n ** 100n - 1n);
assert.sameValue(BigInt.asUintN(2 ** 53 - 1, 7n), 7n);
assert.throws(TypeError, () => BigInt.asUintN(8, 1));
