/*---
description: BigInts and numbers compare exactly
features: [BigInt]
---*/
assert(9007199254740993n > 9007199254740992);
assert(9007199254740993n != 9007199254740992);
assert(1n < 1.5 && 10n ** 400n < Infinity);
assert.sameValue(1n < NaN || 1n >= NaN, false);
assert.sameValue(1n === 1, false);
