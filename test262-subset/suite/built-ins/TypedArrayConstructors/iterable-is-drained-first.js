/*---
description: All values are taken from an iterable before any is converted
features: [TypedArray]
---*/
const source = [{ valueOf: () => ((source[1] = 9), 1) }, 2];
assert.compareArray(new Uint8Array(source), [1, 2]);
const arrayLike = { length: 2, 0: { valueOf: () => ((arrayLike[1] = 9), 1) }, 1: 2 };
assert.compareArray(new Uint8Array(arrayLike), [1, 9]);
