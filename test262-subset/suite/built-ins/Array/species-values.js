/*---
esid: sec-arrayspeciescreate
description: A null species means Array, but a null constructor is an error
features: [Symbol.species]
---*/

const sliceWith = (constructor) => Object.assign([1], { constructor }).slice();
assert.compareArray(sliceWith(undefined), [1]);
assert.compareArray(sliceWith({ [Symbol.species]: null }), [1]);
assert.throws(TypeError, () => sliceWith(null));
assert.throws(TypeError, () => sliceWith({ [Symbol.species]: () => {} }));
