/*---
description: Unlike Object's functions, Reflect's do not box their target
features: [Reflect]
---*/

for (const name of ['get', 'set', 'has', 'ownKeys', 'getPrototypeOf', 'isExtensible', 'preventExtensions', 'deleteProperty']) {
  assert.throws(TypeError, () => Reflect[name]('text', 'length'), name);
}
assert.sameValue(String(Reflect), '[object Reflect]');
