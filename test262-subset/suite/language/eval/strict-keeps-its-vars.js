/*---
description: A strict eval keeps its variables, but can assign the caller's
flags: [onlyStrict]
---*/
(function () {
  let outer = 1;
  eval('var inner = 1; function f() {} outer = 2;');
  assert.compareArray([typeof inner, typeof f, outer], ['undefined', 'undefined', 2]);
})();
