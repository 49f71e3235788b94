/*---
description: Only references and patterns can be assigned to
features: [optional-chaining, new.target]
---*/
for (const source of [
  '1 = 1',
  'a + b = 1',
  'a?.b = 1',
  'this++',
  '(a, b) = 1',
  'new.target = 1',
  '[a] += 1',
  '({ a }) = 1',
  'f() &&= 1',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
