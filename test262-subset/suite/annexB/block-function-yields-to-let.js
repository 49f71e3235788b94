/*---
description: A function in a block is not hoisted over a let or onto a parameter
features: [let]
flags: [noStrict]
---*/
(function (parameter) {
  { function parameter() {} function later() {} }
  let later = 2;
  assert.compareArray([parameter, later], [1, 2]);
})(1);
