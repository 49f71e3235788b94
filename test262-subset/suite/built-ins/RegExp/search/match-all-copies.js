/*---
esid: sec-regexp-prototype-%symbol.matchall%
description: The iterator starts at lastIndex and is independent of the original
includes: [compareArray.js]
features: [Symbol.matchAll]
---*/

const pattern = /\d?/g;
pattern.lastIndex = 1;
const matches = '12a'.matchAll(pattern);
pattern.lastIndex = 0;
assert.compareArray(Array.from(matches, (match) => match.index), [1, 2, 3]);
assert.sameValue(pattern.lastIndex, 0);
