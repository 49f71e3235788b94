/*---
description: A direct eval can use the method's super and private names
features: [class, class-fields-private, super]
---*/
class Base { get kind() { return 'base'; } }
class Derived extends Base {
  #secret = 1;
  run(source) { return eval(source); }
}
assert.sameValue(new Derived().run('super.kind + this.#secret'), 'base1');
assert.throws(SyntaxError, () => new Derived().run('this.#other'));
assert.throws(SyntaxError, () => new Derived().run('super()'));
