/*---
description: As in V8, prepareStackTrace is given call sites once, and its result is the stack
---*/

let calls = 0;
Error.prepareStackTrace = (error, sites) => {
  calls++;
  assert.sameValue(typeof new Error().stack, 'string', 'a stack read inside the hook is plain');
  return sites;
};
function origin() {
  return [new Error(),
    new Error()];
}
const [first, second] = origin();
assert.sameValue(first.stack, first.stack);
assert.sameValue(calls, 1);
assert.sameValue(first.stack[0].getFunctionName(), 'origin');
assert.sameValue(second.stack[0].getLineNumber(), first.stack[0].getLineNumber() + 1);
assert.sameValue(second.stack[0].getColumnNumber(), 5);
