/*---
description: The alias still holds after the function has returned
flags: [noStrict]
---*/
const [list, read] = (function (a) { return [arguments, () => a]; })(1);
list[0] = 2;
assert.sameValue(read(), 2);
