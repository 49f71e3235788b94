/*---
description: Strict functions inherit a caller and arguments that throw
features: [caller]
---*/

const arrow = () => {};
assert.sameValue(Object.hasOwn(arrow, 'caller'), false);
assert.throws(TypeError, () => arrow.caller);
assert.throws(TypeError, () => { arrow.arguments = 1; });
