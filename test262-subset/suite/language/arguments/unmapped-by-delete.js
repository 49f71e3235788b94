/*---
description: Deleting an element ends its alias
flags: [noStrict]
---*/
(function (a) {
  delete arguments[0];
  arguments[0] = 2;
  assert.sameValue(a, 1);
})(1);
