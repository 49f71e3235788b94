/*---
description: Deleting through a short circuit gives true
features: [optional-chaining]
---*/
const o = { a: { b: 1 } };
assert(delete o.missing?.b.c);
assert(delete o?.a.b);
assert.sameValue('b' in o.a, false);
