/*---
description: Boolean converts without calling anything on an object
features: [BigInt]
---*/

assert.compareArray([0, -0, NaN, '', null, undefined, 0n].filter(Boolean), []);
assert.sameValue(Boolean('0'), true);
assert.sameValue(Boolean(new Boolean(false)), true);
assert.sameValue(Boolean({ valueOf: () => false }), true);
