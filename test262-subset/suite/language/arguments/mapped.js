/*---
description: Sloppy arguments alias only the parameters that were passed
flags: [noStrict]
---*/
(function (a, b) {
  a = 10;
  b = 20;
  assert.compareArray([arguments[0], arguments[1], arguments.length], [10, undefined, 1]);
  arguments[0] = 11;
  arguments[1] = 21;
  assert.compareArray([a, b], [11, 20]);
})(1);
