/*---
description: A string that is no integer is unordered with a BigInt
features: [BigInt]
---*/
assert.sameValue(1n < '1.5' || 1n >= '1.5', false);
assert(0n == '' && 255n == '0xff');
assert.sameValue(1n == '1n', false);
