/*---
esid: sec-array.prototype.join
description: Join leaves nullish elements empty and converts the others
---*/

assert.sameValue([null, , undefined, -0, 1e21, [1, [2]]].join(), ',,,0,1e+21,1,2');
assert.sameValue([1, , -3].join(null), '1nullnull-3');
assert.sameValue(new Array(4).join('ab'), 'ababab');
assert.throws(TypeError, () => [Symbol()].join());
