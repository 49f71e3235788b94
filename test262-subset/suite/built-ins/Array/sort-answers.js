/*---
esid: sec-comparearrayelements
description: A comparator's answer is converted to a number and not rounded, with NaN as zero
---*/

assert.compareArray([0.3, 0.1, 0.2].sort((a, b) => String(a - b)), [0.1, 0.2, 0.3]);
assert.compareArray([3, 1, 2].sort(() => NaN), [3, 1, 2]);
assert.throws(TypeError, () => [1, 2].sort(() => Symbol()));
