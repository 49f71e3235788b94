/*---
description: A default is evaluated anew for each undefined argument
features: [default-parameters]
---*/
const f = (list = []) => list;
assert.notSameValue(f(), f(undefined));
assert.sameValue(f(null), null);
