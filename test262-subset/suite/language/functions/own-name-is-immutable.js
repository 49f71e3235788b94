/*---
description: A function expression's name ignores sloppy assignment and rejects strict
flags: [noStrict]
---*/
assert.sameValue((function f() { f = 1; return typeof f; })(), 'function');
assert.throws(TypeError, function f() { 'use strict'; f = 1; });
assert.sameValue((function f() { var f; return typeof f; })(), 'undefined');
