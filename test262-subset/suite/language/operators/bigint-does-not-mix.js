/*---
description: BigInts do not mix with numbers, except through increments
features: [BigInt]
---*/
assert.throws(TypeError, () => 1n + 1);
assert.throws(TypeError, () => +1n);
assert.throws(TypeError, () => 1n >>> 0n);
let n = Object(1n);
assert.sameValue(n++, 1n);
assert.sameValue(n, 2n);
assert.sameValue(1n + '', '1');
