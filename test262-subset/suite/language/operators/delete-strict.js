/*---
description: In strict code a failed delete throws
flags: [onlyStrict]
---*/
assert.throws(TypeError, () => delete [].length);
assert.throws(TypeError, () => delete 'abc'[0]);
assert.throws(TypeError, () => delete null.x);
assert(delete 'abc'[5]);
