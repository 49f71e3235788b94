/*---
esid: sec-array.prototype.concat
description: Concat spreads arrays one level and keeps holes and zeros
---*/

const inner = [3];
const result = [1, ,].concat([-0, ,], [inner], 'ab', 1);
assert.compareArray(result, [1, undefined, -0, undefined, inner, 'ab', 1]);
assert(!(1 in result) && !(3 in result));
assert.sameValue(typeof [].concat.call(5)[0], 'object');
