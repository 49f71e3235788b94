/*---
description: A compound assignment reads its target before the right side runs
---*/
const o = { n: 1 };
o.n += ((o.n = 100), 2);
assert.sameValue(o.n, 3);
let n = 1;
n += n *= 3;
assert.sameValue(n, 4);
