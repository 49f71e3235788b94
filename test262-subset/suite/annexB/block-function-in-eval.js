/*---
description: A function in a block of eval code becomes a var of the caller
flags: [noStrict]
---*/
(function () {
  eval('{ function f() { return 1; } function f() { return 2; } }');
  assert.sameValue(f(), 2);
})();
assert.sameValue(typeof f, 'undefined');
