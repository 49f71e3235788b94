/*---
description: A private accessor without the needed half throws
features: [class-methods-private]
---*/
class C {
  get #read() { return 1; }
  set #write(value) {}
  static attempts = [(o) => (o.#read = 1), (o) => o.#write, (o) => o.#read++];
}
for (const attempt of C.attempts) assert.throws(TypeError, () => attempt(new C()));
