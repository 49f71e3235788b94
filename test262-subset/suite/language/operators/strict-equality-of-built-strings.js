/*---
description: Strings built in different ways are equal by content
---*/
let joined = '';
for (let i = 0; i < 200; i++) joined += 'ab';
assert(joined === 'ab'.repeat(200));
assert(`x${joined}`.slice(1) === joined);
assert.sameValue({ [joined]: 1 }['abab'.repeat(100)], 1);
