/*---
description: A negative number that rounds to zero gives -0
---*/
assert.sameValue(Math.round(-0.5), -0);
assert.sameValue(Math.ceil(-0.9), -0);
assert.sameValue(Math.trunc(-0.9), -0);
assert.sameValue(Math.floor(-0), -0);
assert.sameValue(Math.sign(-0), -0);
