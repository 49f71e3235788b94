/*---
description: Years from 0 to 99 mean the twentieth century, except in setFullYear
---*/
assert.sameValue(new Date(99, 5).getFullYear(), 1999);
assert.sameValue(new Date(100, 5).getFullYear(), 100);
assert.sameValue(Date.UTC(-0.5), Date.UTC(1900));
assert.sameValue(new Date(new Date(0).setUTCFullYear(99)).getUTCFullYear(), 99);
