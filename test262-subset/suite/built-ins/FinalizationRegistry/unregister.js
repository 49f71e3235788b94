/*---
esid: sec-finalization-registry.prototype.unregister
description: A token cancels all its registrations in one registry
features: [FinalizationRegistry, symbols-as-weakmap-keys]
---*/

const [first, second] = [new FinalizationRegistry(() => {}), new FinalizationRegistry(() => {})];
const token = Symbol();
for (const registry of [first, first, second]) registry.register(globalThis, 'held', token);
assert.compareArray([first.unregister(token), first.unregister(token), second.unregister(token)], [true, false, true]);
assert.throws(TypeError, () => first.unregister(undefined));
