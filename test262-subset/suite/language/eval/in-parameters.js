/*---
description: An eval in a default cannot redeclare a parameter, and its vars are seen by the body
features: [default-parameters]
flags: [noStrict]
---*/
assert.throws(SyntaxError, function (a = eval('var a')) {});
assert.sameValue((function (a = eval('var b = 2')) { return b; })(), 2);
