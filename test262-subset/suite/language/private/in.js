/*---
description: The in operator tests fields, methods and static members apart
features: [class-fields-private-in]
---*/
class C {
  #field;
  #method() {}
  static #shared() {}
  static test(o) { return [#field in o, #method in o, #shared in o]; }
}
assert.compareArray(C.test(new C()), [true, true, false]);
assert.compareArray(C.test(C), [false, false, true]);
assert.throws(TypeError, () => C.test(1));
