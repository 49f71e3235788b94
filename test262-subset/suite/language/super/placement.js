/*---
description: Super needs a method, and a call of it needs a derived constructor
features: [super, class]
---*/
for (const source of [
  'super.x',
  '({ m: function () { super.x; } })',
  'class C { constructor() { super(); } }',
  'class C extends D { m() { super(); } }',
  'class C extends D { x = super(); }',
  '({ m() { super; } })',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
