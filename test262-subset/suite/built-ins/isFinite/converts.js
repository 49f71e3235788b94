/*---
description: The global isFinite converts its argument
features: [BigInt]
---*/
assert.sameValue(isFinite(null), true);
assert.sameValue(isFinite('1e999'), false);
assert.throws(TypeError, () => isFinite(1n));
