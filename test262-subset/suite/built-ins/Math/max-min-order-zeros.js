/*---
description: max and min take -0 to be below +0, and have infinities as identities
---*/
assert.sameValue(Math.max(-0, 0), 0);
assert.sameValue(Math.min(0, -0), -0);
assert.sameValue(Math.max(), -Infinity);
assert.sameValue(Math.min(), Infinity);
assert.sameValue(Math.max(1, undefined), NaN);
