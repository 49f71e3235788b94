/*---
description: Neither the parameters nor the body can end the other
---*/

assert.throws(SyntaxError, () => Function('/*', '*/) {'));
assert.throws(SyntaxError, () => Function('a) { (function (', '})'));
assert.throws(SyntaxError, () => Function('}, function () {'));
assert.throws(SyntaxError, () => Function('} function other() {'));
