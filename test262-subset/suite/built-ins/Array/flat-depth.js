/*---
esid: sec-array.prototype.flat
description: Flat drops holes at each level that it opens
features: [Array.prototype.flat]
---*/

const nested = [1, , [2, , [3, , [4]]]];
assert.compareArray([undefined, 0, -1, null, '2'].map((depth) => nested.flat(depth).length), [3, 2, 2, 2, 4]);
assert.compareArray(nested.flat(Infinity), [1, 2, 3, 4]);
