/*---
description: A subclass does not have its parent's static private members
features: [class-static-fields-private, class-static-methods-private]
---*/
class Base {
  static #field = 1;
  static #method() { return 2; }
  static field() { return this.#field; }
  static method() { return this.#method(); }
}
class Derived extends Base {}
assert.compareArray([Base.field(), Base.method()], [1, 2]);
assert.throws(TypeError, () => Derived.field());
assert.throws(TypeError, () => Derived.method());
