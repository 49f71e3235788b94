/*---
description: use takes the method when it is called, and allows only objects and nullish values
features: [explicit-resource-management]
---*/

const stack = new DisposableStack();
assert.sameValue(stack.use(null), null);
assert.throws(TypeError, () => stack.use(0));
assert.throws(TypeError, () => stack.use({ [Symbol.asyncDispose]() {} }));
let which;
stack.use({ [Symbol.dispose]: () => (which = 'original') })[Symbol.dispose] = () => (which = 'later');
stack[Symbol.dispose]();
assert.sameValue(which, 'original');
