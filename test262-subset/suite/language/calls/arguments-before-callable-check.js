/*---
description: Arguments run even when the callee turns out not to be callable
---*/
let count = 0;
assert.throws(TypeError, () => ({}).missing(count++));
assert.throws(TypeError, () => new Math.abs(count++));
assert.throws(ReferenceError, () => missing(count++));
assert.sameValue(count, 2);
