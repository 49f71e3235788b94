/*---
description: Only a bare undeclared name is safe under typeof
---*/
assert.sameValue(typeof missing, 'undefined');
assert.sameValue(typeof (missing), 'undefined');
assert.throws(ReferenceError, () => typeof (0, missing));
assert.throws(ReferenceError, () => typeof missing.property);
