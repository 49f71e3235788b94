/*---
description: asIntN wraps at widths on both sides of 64
features: [BigInt]
---*/
assert.sameValue(BigInt.asIntN(0, -1n), 0n);
assert.sameValue(BigInt.asIntN(1, 3n), -1n);
assert.sameValue(BigInt.asIntN(64, 2n ** 63n), -(2n ** 63n));
assert.sameValue(BigInt.asIntN(65, 2n ** 64n + 1n), 1n - 2n ** 64n);
assert.sameValue(BigInt.asIntN(65, -(2n ** 64n) - 1n), 2n ** 64n - 1n);
