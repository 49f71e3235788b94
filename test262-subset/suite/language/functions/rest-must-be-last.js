/*---
description: Nothing may follow a rest parameter
features: [rest-parameters]
---*/
for (const source of [
  'function f(...a,) {}',
  '(...a, b) => {}',
  'function f(...a = []) {}',
  '({ set x(...a) {} })',
  '(...a)',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
