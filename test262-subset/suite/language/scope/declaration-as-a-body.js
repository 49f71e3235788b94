/*---
description: A lexical declaration cannot be the body of a statement
features: [let, class, generators]
---*/
for (const source of [
  'if (0) const a = 1;',
  'while (0) class C {}',
  'label: let a;',
  'while (0) function f() {}',
  'if (0) function* g() {}',
  'if (0) label: function f() {}',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
