/*---
description: A callee that changes its arguments does not change the applied array
flags: [noStrict]
---*/

const array = ['a', 'b'];
(function (first) {
  first = 'x';
  arguments[1] = 'y';
}).apply(null, array);
assert.compareArray(array, ['a', 'b']);
