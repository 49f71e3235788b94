/*---
description: Delete removes only bindings that are configurable properties
flags: [noStrict]
---*/
var declared = 1;
implicit = 1;
assert.compareArray([delete declared, delete implicit, delete missing, delete 1], [false, true, true, true]);
assert.sameValue(typeof implicit, 'undefined');
assert.sameValue(((parameter) => delete parameter)(1), false);
