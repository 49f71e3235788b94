/*---
description: A let cannot be read, written or given to typeof before its declaration
features: [let]
---*/
assert.throws(ReferenceError, () => { x; let x; });
assert.throws(ReferenceError, () => { x = 1; let x; });
assert.throws(ReferenceError, () => { typeof x; let x; });
assert.throws(ReferenceError, () => { let x = x + 1; });
