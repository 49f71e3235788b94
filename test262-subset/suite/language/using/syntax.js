/*---
description: Using declares constants by name only, and is otherwise an ordinary word
features: [explicit-resource-management]
---*/
for (const source of [
  '{ using a; }',
  '{ using { a } = b; }',
  'for (using a in b);',
  '{ await using a = b; }',
  'switch (0) { case 0: using a = b; }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
var using = [];
using[0] = 1;
assert.sameValue(using.length, 1);
assert.throws(TypeError, () => { using r = null; r = 1; });
