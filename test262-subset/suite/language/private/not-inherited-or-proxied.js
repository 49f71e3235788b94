/*---
description: A private field is not found through a prototype or proxy
features: [class-fields-private, Proxy]
---*/
class C { #x = 1; read() { return this.#x; } }
assert.sameValue(new C().read(), 1);
assert.throws(TypeError, () => Object.create(new C()).read());
assert.throws(TypeError, () => new Proxy(new C(), {}).read());
