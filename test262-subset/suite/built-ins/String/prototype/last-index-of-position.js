/*---
esid: sec-string.prototype.lastindexof
description: NaN means the end, while null and negatives mean the start
---*/

assert.sameValue('abab'.lastIndexOf('a', NaN), 2);
assert.sameValue('abab'.lastIndexOf('a', null), 0);
assert.sameValue('abab'.lastIndexOf('a', -4), 0);
assert.sameValue('abab'.lastIndexOf('ba', 1), 1);
