/*---
description: A default sees earlier parameters, and later ones are uninitialised
features: [default-parameters]
---*/
assert.sameValue(((a, b = a + 1) => b)(1), 2);
assert.throws(ReferenceError, (a = b, b = 1) => a);
assert.throws(ReferenceError, (a = a) => a);
assert.sameValue(((a = () => b, b = 3) => a())(), 3);
