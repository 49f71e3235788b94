/*---
description: A nullish base skips the rest of the chain, keys and arguments too
features: [optional-chaining]
---*/
let count = 0;
assert.sameValue(null?.a.b[count++](count++).c, undefined);
assert.sameValue(count, 0);
assert.throws(TypeError, () => ({})?.a.b);
