/*---
description: set reads an overlapping source of another type as it was
features: [TypedArray]
---*/
const buffer = new ArrayBuffer(8);
const bytes = new Uint8Array(buffer, 0, 4);
bytes.set([1, 2, 3, 4]);
const words = new Uint16Array(buffer);
words.set(bytes);
assert.compareArray(words, [1, 2, 3, 4]);
