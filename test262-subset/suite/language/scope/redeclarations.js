/*---
description: Lexical names clash with every other declaration that reaches their scope
features: [let, const]
---*/
for (const source of [
  'let a; { var a; }',
  '{ var a; } let a;',
  'function f(a) { let a; }',
  'let let;',
  'const a;',
  'for (let a;;) { var a; }',
  'switch (0) { case 0: let a; default: let a; }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
