/*---
esid: sec-set.prototype.symmetricdifference
description: A key that the argument repeats is not toggled back
features: [set-methods]
---*/

const other = { size: 4, has() {}, keys: () => [1, 1, 3, 3].values() };
assert.compareArray([...new Set([1, 2]).symmetricDifference(other)], [2, 3]);
