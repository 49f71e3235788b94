/*---
esid: sec-weak-ref-target
description: A target is an object or a symbol outside the registry
features: [WeakRef, symbols-as-weakmap-keys]
---*/

for (const target of [{}, Symbol()]) assert.sameValue(new WeakRef(target).deref(), target);
for (const target of [undefined, 'text', Symbol.for('registered')]) assert.throws(TypeError, () => new WeakRef(target));
assert.throws(TypeError, () => WeakRef({}));
assert.throws(TypeError, () => WeakRef.prototype.deref());
