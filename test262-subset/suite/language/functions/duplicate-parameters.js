/*---
description: The last of two parameters of one name wins, even when it gets no argument
flags: [noStrict]
---*/
function f(a, a) {
  return a;
}
assert.sameValue(f(1, 2), 2);
assert.sameValue(f(1), undefined);
for (const source of [
  '(a, a) => {}',
  'function f(a, a, b = 1) {}',
  '({ m(a, a) {} })',
  'function f(a, a) { "use strict"; }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
