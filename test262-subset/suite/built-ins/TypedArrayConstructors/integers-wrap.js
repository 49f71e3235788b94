/*---
description: Integer elements truncate and wrap, never saturate
features: [Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array]
---*/
const values = [-1.9, 2 ** 31 + 128, 2 ** 64 + 2 ** 12, Infinity, NaN];
assert.compareArray(new Int8Array(values), [-1, -128, 0, 0, 0]);
assert.compareArray(new Uint8Array(values), [255, 128, 0, 0, 0]);
assert.compareArray(new Int16Array(values), [-1, 128, 4096, 0, 0]);
assert.compareArray(new Uint16Array(values), [65535, 128, 4096, 0, 0]);
assert.compareArray(new Int32Array(values), [-1, 128 - 2 ** 31, 4096, 0, 0]);
assert.compareArray(new Uint32Array(values), [2 ** 32 - 1, 2 ** 31 + 128, 4096, 0, 0]);
