/*---
description: An import() takes one or two plain arguments and is no function
features: [dynamic-import]
---*/
for (const source of [
  'import()',
  'import(a, b, c)',
  'import(...a)',
  'new import(a)',
  'typeof import',
  'import.meta',
  'import "a"',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
