/*---
description: A super call uses the constructor's current prototype
features: [class, super, new.target]
---*/
class A { constructor() { this.by = 'A'; } }
class B { constructor() { this.by = `B for ${new.target.name}`; } }
class C extends A {}
assert.sameValue(new C().by, 'A');
Object.setPrototypeOf(C, B);
assert.sameValue(new C().by, 'B for C');
