/*---
description: The global isNaN converts its argument
---*/
assert.sameValue(isNaN(''), false);
assert.sameValue(isNaN({}), true);
assert.throws(TypeError, () => isNaN(Symbol()));
