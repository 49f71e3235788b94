/*---
description: Making an element read-only keeps its latest value and ends its alias
flags: [noStrict]
---*/
(function (a) {
  a = 2;
  Object.defineProperty(arguments, 0, { writable: false });
  a = 3;
  assert.sameValue(arguments[0], 2);
})(1);
