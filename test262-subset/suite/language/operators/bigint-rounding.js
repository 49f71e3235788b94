/*---
description: BigInt division truncates, but a right shift floors
features: [BigInt]
---*/
assert.compareArray([-7n / 2n, -7n % 2n, -7n >> 1n, 1n << -1n, ~0n], [-3n, -1n, -4n, 0n, -1n]);
assert.throws(RangeError, () => 1n % 0n);
