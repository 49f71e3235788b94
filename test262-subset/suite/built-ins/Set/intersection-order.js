/*---
esid: sec-set.prototype.intersection
description: An intersection follows the smaller set, or the receiver in a tie
features: [set-methods]
---*/

assert.compareArray([...new Set([1, 2, 3]).intersection(new Set([3, 1]))], [3, 1]);
assert.compareArray([...new Set([1, 2, 3]).intersection(new Set([3, 1, 4]))], [1, 3]);
