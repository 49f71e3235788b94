/*---
description: Four bytes are always lock-free, and odd sizes never
features: [Atomics]
---*/
assert.sameValue(Atomics.isLockFree('4'), true);
assert.sameValue(Atomics.isLockFree(3), false);
assert.sameValue(Atomics.isLockFree(2 ** 32 + 4), false);
