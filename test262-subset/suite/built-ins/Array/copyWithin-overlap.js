/*---
esid: sec-array.prototype.copywithin
description: Overlapping ranges copy as if through a buffer, holes included
---*/

assert.compareArray([1, 2, 3, 4, 5].copyWithin(1, 0), [1, 1, 2, 3, 4]);
assert.compareArray([1, 2, 3, 4, 5].copyWithin(0, 1, -1), [2, 3, 4, 4, 5]);
assert.compareArray([1, 2, 3].copyWithin(0, 2, 1), [1, 2, 3]);
assert.compareArray(Object.keys([1, , 3].copyWithin(0, 1)), ['1', '2']);
