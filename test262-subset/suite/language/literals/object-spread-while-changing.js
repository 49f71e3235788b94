/*---
description: Spread skips a key that an earlier getter deleted
features: [object-spread]
---*/
const source = { get a() { delete this.b; this.c = 3; return 1; }, b: 2 };
assert.compareArray(Object.keys({ ...source }), ['a']);
