/*---
description: Scripts have HTML-like comments
---*/
assert.sameValue(eval('1 <!-- ignored'), 1);
assert.sameValue(eval('2\n /* */ --> ignored'), 2);
let n = 3;
assert.sameValue(n --> 0, true);
