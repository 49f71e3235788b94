/*---
description: A sealed object can change values, even to another type, but not keys
---*/

const object = Object.seal({ n: 1 });
object.n = 'text';
assert.sameValue(object.n, 'text');
assert.sameValue(Reflect.deleteProperty(object, 'n'), false);
assert.sameValue(Reflect.set(object, 'other', 1), false);
assert.compareArray([Object.isSealed(object), Object.isFrozen(object)], [true, false]);
