/*---
description: No argument is zero, but undefined is NaN
---*/
assert.sameValue(Number(), 0);
assert.sameValue(Number(undefined), NaN);
assert.sameValue(new Number().valueOf(), 0);
