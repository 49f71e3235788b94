/*---
description: A BigInt rounds to the nearest number, ties to even
features: [BigInt]
---*/
assert.sameValue(Number(2n ** 53n + 1n), 2 ** 53);
assert.sameValue(Number(2n ** 53n + 3n), 2 ** 53 + 4);
assert.sameValue(Number(-(2n ** 1024n)), -Infinity);
