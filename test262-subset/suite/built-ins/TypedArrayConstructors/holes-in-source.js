/*---
description: A hole in the source reads through the prototype
features: [TypedArray]
---*/
const source = [1, 2, 3];
delete source[1];
assert.compareArray(new Float32Array(source), [1, NaN, 3]);
Array.prototype[1] = 8;
assert.compareArray(new Float32Array(source), [1, 8, 3]);
