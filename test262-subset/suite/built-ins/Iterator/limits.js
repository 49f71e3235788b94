/*---
esid: sec-iterator.prototype.take
description: A limit is truncated, and may be infinite but not negative or NaN
features: [iterator-helpers]
---*/

const count = (limit) => [1, 2, 3].values().take(limit).toArray().length;
assert.compareArray([-0.9, null, '2.9', Infinity].map(count), [0, 0, 2, 3]);
for (const limit of [undefined, -1, -Infinity]) assert.throws(RangeError, () => count(limit));
