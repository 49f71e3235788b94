/*---
description: A parameter list that is not simple gets strict-style arguments
features: [default-parameters]
flags: [noStrict]
---*/
(function (a, b = 0) {
  a = 2;
  assert.sameValue(arguments[0], 1);
  assert.throws(TypeError, () => arguments.callee);
})(1);
