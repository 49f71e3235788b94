/*---
description: slice copies forwards when the species views the same buffer
features: [Symbol.species]
---*/
const array = Uint8Array.of(1, 2, 3, 4);
array.constructor = { [Symbol.species]: function () { return new Uint8Array(array.buffer, 1); } };
assert.compareArray(array.slice(0, 3), [1, 1, 1]);
