/*---
description: Private methods are shared, named and not writable
features: [class-methods-private]
---*/
class C { #m() {} get() { return this.#m; } set() { this.#m = 1; } }
assert.sameValue(new C().get(), new C().get());
assert.sameValue(new C().get().name, '#m');
assert.throws(TypeError, () => new C().set());
assert.throws(TypeError, () => C.prototype.get());
