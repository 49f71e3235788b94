/*---
description: slice gives a new shared buffer with its own bytes
features: [SharedArrayBuffer]
---*/
const bytes = new Uint8Array(new SharedArrayBuffer(3));
bytes.set([1, 2, 3]);
const copy = bytes.buffer.slice(1);
bytes[1] = 0;
assert(copy instanceof SharedArrayBuffer);
assert.compareArray(new Uint8Array(copy), [2, 3]);
