/*---
description: Only a plain method named constructor is the constructor
features: [class]
---*/
class C { 'constructor'() { this.made = true; } }
class D { ['constructor']() { this.made = true; } static constructor() { return 1; } }
assert.compareArray([new C().made, new D().made, D.constructor()], [true, undefined, 1]);
for (const source of [
  'class C { constructor() {} constructor() {} }',
  'class C { get constructor() {} }',
  'class C { constructor; }',
  'class C { static prototype() {} }',
  'class C { #constructor; }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
