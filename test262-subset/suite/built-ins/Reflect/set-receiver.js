/*---
description: Data goes to the receiver, unless it is a primitive or has an accessor there
features: [Reflect.set]
---*/

const target = { x: 1 };
const receiver = {};
assert.sameValue(Reflect.set(target, 'x', 2, receiver), true);
assert.compareArray([target.x, receiver.x], [1, 2]);
assert.sameValue(Reflect.set(target, 'x', 2, undefined), false);
assert.sameValue(Reflect.set(target, 'x', 2, { set x(_) { throw new Test262Error(); } }), false);
