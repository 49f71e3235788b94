/*---
description: An initialiser cannot mention arguments, even through an arrow or eval
features: [class-fields-public]
---*/
for (const source of [
  'class C { x = () => arguments; }',
  'class C { static { arguments; } }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
assert.throws(SyntaxError, () => new (class { x = eval('arguments'); })());
assert.sameValue(new (class { x = function () { return arguments.length; }; })().x(1), 1);
