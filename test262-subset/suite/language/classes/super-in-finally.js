/*---
description: A constructor may call super after its return statement has run
features: [class, super]
---*/
class C extends Object {
  constructor() {
    try { return; } finally { super(); }
  }
}
assert(new C() instanceof C);
