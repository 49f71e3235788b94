/*---
description: Parentheses keep a call's receiver, and other operators drop it
flags: [onlyStrict]
---*/
const o = { self() { return this; } };
assert.sameValue((o.self)(), o);
assert.sameValue((0, o.self)(), undefined);
assert.sameValue((o.self || 0)(), undefined);
assert.sameValue((true ? o.self : 0)(), undefined);
