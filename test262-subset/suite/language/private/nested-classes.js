/*---
description: An inner class sees outer private names unless it redeclares them
features: [class-fields-private]
---*/
class Outer {
  #a = 'a';
  #b = 'b';
  static Inner = class { #b; static a(o) { return o.#a; } static b(o) { return o.#b; } };
}
assert.sameValue(Outer.Inner.a(new Outer()), 'a');
assert.throws(TypeError, () => Outer.Inner.b(new Outer()));
