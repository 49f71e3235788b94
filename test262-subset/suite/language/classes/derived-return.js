/*---
description: A derived constructor's bad result is an error that its own try cannot catch
features: [class]
---*/
class C extends Object {
  constructor(value) {
    try { return value; } catch { return {}; }
  }
}
assert.throws(TypeError, () => new C(null));
assert.throws(ReferenceError, () => new C(undefined));
assert.sameValue(new C(Math), Math);
