/*---
description: Strict code resolves a global before the right side can create it
flags: [onlyStrict]
---*/
assert.throws(ReferenceError, () => (late = globalThis.late = 1));
late = 2;
assert.sameValue(globalThis.late, 2);
