/*---
description: Freezing leaves a setter working
---*/

let stored;
const object = Object.freeze({ set x(value) { stored = value; } });
object.x = 3;
assert.sameValue(stored, 3);
assert.sameValue(Object.isFrozen(object), true);
