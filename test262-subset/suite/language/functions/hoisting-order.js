/*---
description: The last declaration wins, over a parameter too, and a bare var changes nothing
---*/
(function (f) {
  assert.sameValue(f(), 2);
  var f;
  function f() { return 1; }
  function f() { return 2; }
})(0);
