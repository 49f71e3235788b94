/*---
esid: sec-properties-of-the-array-prototype-object
description: An element pushed onto the prototype shows through every hole
---*/

assert(Array.isArray(Array.prototype));
Array.prototype.length = 4;
Array.prototype.length = 0;
Array.prototype.push('inherited');
const seen = [[,].pop(), [,].indexOf('inherited'), [, 1].join()];
Array.prototype.length = 0;
assert.compareArray(seen, ['inherited', 0, 'inherited,1']);
