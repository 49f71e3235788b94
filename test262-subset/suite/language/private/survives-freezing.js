/*---
description: Freezing an object neither lists nor freezes its private fields
features: [class-fields-private]
---*/
class C { #n = 0; bump() { return ++this.#n; } }
const frozen = Object.freeze(new C());
assert.sameValue(frozen.bump(), 1);
assert(Object.isFrozen(frozen));
assert.compareArray(Reflect.ownKeys(frozen), []);
