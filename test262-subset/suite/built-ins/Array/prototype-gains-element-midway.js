/*---
esid: sec-array.prototype.map
description: An element that a callback adds to the prototype fills the later holes
---*/

const seen = [];
[0, , 2].forEach((value) => { Object.prototype[1] = 'inherited'; seen.push(value); });
delete Object.prototype[1];
assert.compareArray(seen, [0, 'inherited', 2]);
