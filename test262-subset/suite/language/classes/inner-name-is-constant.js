/*---
description: The name inside a class is a constant, apart from the outer binding
features: [class]
---*/
class C {
  static self() { return C; }
  static rename() { C = null; }
}
const original = C;
C = 1;
assert.sameValue(original.self(), original);
assert.throws(TypeError, original.rename);
