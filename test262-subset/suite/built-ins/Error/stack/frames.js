/*---
description: As in V8, the stack lists the calls at construction, innermost first
---*/

function inner() {
  return new TypeError('broken');
}
function outer() {
  return [inner()][0];
}
const lines = outer().stack.split('\n');
assert.sameValue(lines[0], 'TypeError: broken');
assert(/^ {4}at inner \(.+:\d+:\d+\)$/.test(lines[1]), lines[1]);
assert(lines[2].startsWith('    at outer ('), lines[2]);
