/*---
esid: sec-array.prototype.join
description: An array inside itself is empty, as in all engines, but one that is merely repeated is not
---*/

const cyclic = [1];
cyclic.push([cyclic, 2]);
assert.sameValue(cyclic.join(), '1,,2');
const twice = ['x'];
assert.sameValue([twice, twice].join(), 'x,x');
