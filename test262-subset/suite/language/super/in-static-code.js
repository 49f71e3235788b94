/*---
description: Static methods, fields and blocks look at the parent constructor
features: [super, class-static-fields-public, class-static-block]
---*/
class Base { static get label() { return this.name; } }
class Derived extends Base {
  static field = super.label;
  static { this.block = super['label']; }
  static method() { return super.label; }
}
assert.compareArray([Derived.field, Derived.block, Derived.method()], ['Derived', 'Derived', 'Derived']);
