/*---
esid: sec-regexpbuiltinexec
description: The match starts as early as it can, however far off its literal part lies
---*/

assert.sameValue(/\d{1,3}px/.exec('12345px').index, 2);
assert.sameValue(/(?:a|bcd)end/.exec('end bcdend').index, 4);
assert.sameValue(/\s*=/.exec('a   b  =').index, 5);
