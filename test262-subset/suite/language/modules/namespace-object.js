/*---
description: A namespace lists sorted live exports and refuses all change
features: [Symbol.toStringTag]
flags: [module]
includes: [propertyHelper.js]
---*/
import * as ns from './counter_FIXTURE.js';
assert.compareArray(Reflect.ownKeys(ns), ['bump', 'count', 'default', Symbol.toStringTag]);
for (let i = 0; i < 3; i++) {
  assert.sameValue(ns.count, i);
  ns.bump();
}
verifyProperty(ns, 'count', { value: 3, writable: true, enumerable: true, configurable: false });
assert.compareArray([Reflect.set(ns, 'count', 3), Reflect.defineProperty(ns, 'count', { value: 4 }), Reflect.setPrototypeOf(ns, {})], [false, false, false]);
assert.throws(TypeError, () => Object.freeze(ns));
