/*---
description: A method is read before a yield in its arguments
features: [generators]
---*/
const o = { m(value) { return [this, value]; } };
const iterator = (function* () { return o.m(yield); })();
iterator.next();
o.m = null;
assert.compareArray(iterator.next(1).value, [o, 1]);
