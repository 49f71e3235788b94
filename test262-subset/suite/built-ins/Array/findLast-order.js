/*---
esid: sec-array.prototype.findlast
description: The search from the end starts at the last possible index
features: [array-find-from-last]
---*/

assert.sameValue([1, 2, 3, 4].findLast((x) => x % 2), 3);
assert.sameValue([1, 2].findLastIndex(() => false), -1);
assert.sameValue([].findLastIndex.call({ length: Infinity }, () => true), 2 ** 53 - 2);
