/*---
description: A field can be added to a foreign object once, unseen by its traps
features: [class-fields-private, Proxy]
---*/
class Stamp extends function (o) { return o; } {
  #x = 1;
  static read(o) { return o.#x; }
}
const proxy = new Proxy({}, new Proxy({}, { get() { throw new Test262Error('trap'); } }));
new Stamp(proxy);
assert.sameValue(Stamp.read(proxy), 1);
assert.throws(TypeError, () => new Stamp(proxy));
