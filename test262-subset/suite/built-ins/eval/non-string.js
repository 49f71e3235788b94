/*---
description: eval returns anything but a primitive string as it is
---*/
const wrapped = new String('1 + 1');
assert.sameValue((0, eval)(wrapped), wrapped);
assert.sameValue((0, eval)(), undefined);
