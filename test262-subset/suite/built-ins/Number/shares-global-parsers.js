/*---
description: parseInt and parseFloat are the global functions themselves
---*/
assert.sameValue(Number.parseInt, parseInt);
assert.sameValue(Number.parseFloat, parseFloat);
