/*---
description: Declarations leave the completion value alone, and if and loops reset it
---*/
assert.sameValue(eval('1; var a = 2; function f() {} ;{}'), 1);
assert.sameValue(eval('1; if (false) 2;'), undefined);
assert.sameValue(eval('1; while (false);'), undefined);
assert.sameValue(eval('do { 2; continue; } while (false)'), 2);
assert.sameValue(eval('switch (1) { case 1: 3; case 2: break; }'), 3);
