/*---
esid: sec-finalization-registry.prototype.register
description: A target must be able to die, and must not be its own held value
features: [FinalizationRegistry]
---*/

assert.throws(TypeError, () => new FinalizationRegistry({}));
const registry = new FinalizationRegistry(() => {});
const target = {};
assert.sameValue(registry.register(target, 1, target), undefined);
assert.throws(TypeError, () => registry.register(1));
assert.throws(TypeError, () => registry.register(target, target));
assert.throws(TypeError, () => registry.register(target, 1, null));
