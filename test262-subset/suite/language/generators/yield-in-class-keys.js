/*---
description: A class definition can be suspended in its heritage and keys
features: [generators, class, computed-property-names]
---*/
const iterator = (function* () { return class extends (yield) { [yield]() { return 1; } [yield] = 2; }; })();
iterator.next();
iterator.next(Array);
iterator.next('m');
const made = new (iterator.next('f').value)();
assert.compareArray([Array.isArray(made), made.m(), made.f], [true, 1, 2]);
