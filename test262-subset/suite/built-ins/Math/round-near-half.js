/*---
description: round sends ties upwards, and is not floor(x + 0.5)
---*/
assert.sameValue(Math.round(0.49999999999999994), 0);
assert.sameValue(Math.round(2.5), 3);
assert.sameValue(Math.round(-2.5), -2);
assert.sameValue(Math.round(2 ** 52 + 1), 2 ** 52 + 1);
assert.sameValue(Math.round(1e300), 1e300);
