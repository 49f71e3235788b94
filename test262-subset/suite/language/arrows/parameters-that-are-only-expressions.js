/*---
description: Not every parenthesised expression is a parameter list
features: [arrow-function]
---*/
for (const source of [
  '((a)) => 1',
  '(a.b) => 1',
  '([a.b]) => 1',
  '(a += 1) => 1',
  '(1) => 1',
  '()',
  '(a,)',
  'a\n=> 1',
  '({ a() {} }) => 1',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
