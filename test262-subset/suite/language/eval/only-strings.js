/*---
description: Anything but a primitive string comes back unevaluated
---*/
const boxed = new String('1 + 1');
assert.sameValue(eval(boxed), boxed);
assert.sameValue(eval(), undefined);
assert.sameValue(eval('1', '2'), 1);
