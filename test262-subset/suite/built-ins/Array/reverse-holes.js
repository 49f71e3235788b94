/*---
esid: sec-array.prototype.reverse
description: Reverse swaps holes too, and never reads the middle
---*/

assert.compareArray(Object.keys([0.5, 1, , ,].reverse()), ['2', '3']);
const list = { length: 3, 0: 'a', get 1() { throw new Test262Error(); } };
[].reverse.call(list);
assert.sameValue(list[2], 'a');
assert(!(0 in list));
