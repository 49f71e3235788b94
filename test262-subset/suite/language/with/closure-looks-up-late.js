/*---
description: A closure made inside with sees properties added later
flags: [noStrict]
---*/
const o = {};
let x = 'outer';
let read;
with (o) read = () => x;
assert.sameValue(read(), 'outer');
o.x = 'added';
assert.sameValue(read(), 'added');
assert.throws(TypeError, () => { with (null); });
