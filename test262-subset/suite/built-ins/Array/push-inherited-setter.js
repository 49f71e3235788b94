/*---
esid: sec-array.prototype.push
description: Push assigns, so an inherited setter takes the value
---*/

let taken;
const array = Object.setPrototypeOf([0], { set 1(value) { taken = value; } });
assert.sameValue([].push.call(array, 'x'), 2);
assert.sameValue(taken, 'x');
assert(!Object.hasOwn(array, 1));
