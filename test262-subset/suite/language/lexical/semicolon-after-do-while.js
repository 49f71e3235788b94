/*---
description: A do loop needs no semicolon even on the same line
---*/
let n = 0;
do n++; while (false) n++
assert.sameValue(n, 2);
if (n) do ; while (false); else n = 0;
assert.sameValue(n, 2);
