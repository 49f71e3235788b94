/*---
description: As in V8, an error that the engine throws has a stack too
---*/

function dereference(value) {
  return value.field;
}
let lines;
try {
  dereference(null);
} catch (error) {
  lines = error.stack.split('\n');
}
assert.sameValue(lines[0], "TypeError: Cannot read properties of null (reading 'field')");
assert(lines[1].startsWith('    at dereference ('), lines[1]);
