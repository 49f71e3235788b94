/*---
description: A var does not hide arguments, but a function or let does
flags: [noStrict]
---*/
assert.sameValue((function () { var arguments; return typeof arguments; })(), 'object');
assert.sameValue((function () { function arguments() {} return typeof arguments; })(), 'function');
assert.sameValue((function () { let arguments; return typeof arguments; })(), 'undefined');
