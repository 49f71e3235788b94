/*---
description: As in V8, the stack is hidden, can be replaced, and is found through the prototype chain
---*/

const error = new Error();
assert.compareArray(Object.keys(error), []);
error.stack = 42;
assert.sameValue(Object.create(error).stack, 42);
assert.notSameValue(new Error().stack, 42);
assert(delete error.stack);
assert.sameValue(error.stack, undefined);
