/*---
description: Spreading an array honours a replaced iterator
features: [Symbol.iterator, generators]
---*/
const count = (...values) => values.length;
assert.sameValue(count(...[1, 2], 3, ...[]), 3);
const list = [1, 2];
list[Symbol.iterator] = function* () { yield 'only'; };
assert.compareArray(Array.of(...list), ['only']);
