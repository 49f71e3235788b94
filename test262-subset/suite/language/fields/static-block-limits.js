/*---
description: A static block cannot return or use await
features: [class-static-block]
---*/
for (const source of [
  'class C { static { return; } }',
  'class C { static { let await; } }',
  'async () => class { static { await 1; } }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
