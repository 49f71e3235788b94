/*---
description: Strict code cannot create a global by assignment
flags: [onlyStrict]
---*/
assert.throws(ReferenceError, () => (missing = 1));
assert.throws(TypeError, () => (undefined = 1));
assert.sameValue('missing' in globalThis, false);
