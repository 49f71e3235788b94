/*---
description: Assigning to a property of null evaluates the value first
---*/
let evaluated = false;
assert.throws(TypeError, () => (null.x = evaluated = true));
assert(evaluated);
