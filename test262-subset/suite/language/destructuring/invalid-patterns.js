/*---
description: Not every literal is a pattern
features: [destructuring-assignment, object-rest]
---*/
for (const source of [
  '[...a, b] = c',
  '[...a,] = c',
  '[...a = 1] = c',
  '({ ...{ a } } = c)',
  '[([a])] = c',
  '({ a: 1 } = c)',
  'let [a.b] = c',
  'let { a };',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
