/*---
description: Private names must be declared once, and cannot be deleted
features: [class-fields-private, class-methods-private]
---*/
for (const source of [
  'class C { m() { this.#x; } }',
  'class C { #x; #x; }',
  'class C { get #x() {} static set #x(v) {} }',
  'class C { #x; m() { delete this?.#x; } }',
  'class C extends a.#x { #x; }',
  'class C { #x; m() { 1 + #x in this; } }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
