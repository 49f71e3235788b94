/*---
description: Mixing ?? with the logical operators needs parentheses
features: [coalesce-expression]
---*/
for (const source of ['a ?? b || c', 'a || b ?? c', 'a && b ?? c', 'a ?? b && c']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
assert.sameValue((0 || null) ?? 2 | 1, 3);
