/*---
description: Await is an ordinary name outside async functions
features: [async-functions]
---*/
var await = (n) => n;
assert.sameValue(await(1), 1);
for (const source of [
  'async function f(a = await 1) {}',
  'async function f() { var await; }',
  '(async function await() {})',
  'function f() { for await (a of b); }',
  'async function f() { () => await 1; }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
