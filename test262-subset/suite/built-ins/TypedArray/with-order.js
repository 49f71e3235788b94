/*---
description: with converts the value before it checks the index or copies
features: [change-array-by-copy]
---*/
const array = Int8Array.of(1, 2);
assert.compareArray(array.with(-1, { valueOf: () => (array[0] = 7) }), [7, 7]);
assert.throws(Test262Error, () => array.with(5, { valueOf: () => assert(false) }));
assert.throws(RangeError, () => array.with(-3, 0));
assert.compareArray(array.toReversed(), [2, 7]);
