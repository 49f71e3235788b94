/*---
description: Number's predicates are false for anything but a number
---*/
assert.sameValue(Number.isNaN('x'), false);
assert.sameValue(Number.isFinite('1'), false);
assert.sameValue(Number.isInteger(new Number(1)), false);
assert.sameValue(Number.isInteger(Infinity), false);
assert.sameValue(Number.isInteger(-0), true);
assert.sameValue(Number.isSafeInteger(2 ** 53), false);
assert.sameValue(Number.isSafeInteger(1 - 2 ** 53), true);
