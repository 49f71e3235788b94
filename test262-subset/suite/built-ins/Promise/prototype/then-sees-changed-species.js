/*---
description: then notices a species that is changed after many calls
features: [Promise, Symbol.species]
---*/

class Other extends Promise {}
const promise = Promise.resolve();
for (let i = 0; i < 100; i++) promise.then();
Object.defineProperty(Promise, Symbol.species, { value: Other });
assert.sameValue(promise.then() instanceof Other, true);
promise.constructor = undefined;
assert.sameValue(promise.then() instanceof Other, false);
promise.constructor = 1;
assert.throws(TypeError, () => promise.then());
