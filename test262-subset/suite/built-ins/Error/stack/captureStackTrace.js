/*---
description: As in V8, any object can be given a stack, less the frames down to a function
---*/

function helper(object) {
  Error.captureStackTrace(object, helper);
}
function caller() {
  const object = { name: 'Custom', message: 'text' };
  helper(object);
  return object;
}
const lines = caller().stack.split('\n');
assert.sameValue(lines[0], 'Custom: text');
assert(lines[1].startsWith('    at caller ('), lines[1]);
assert.throws(TypeError, () => Error.captureStackTrace('text'));
assert.throws(TypeError, () => Error.captureStackTrace(Object.freeze({})));
