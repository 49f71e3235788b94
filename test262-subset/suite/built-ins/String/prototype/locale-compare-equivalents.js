/*---
esid: sec-string.prototype.localecompare
description: Canonically equivalent strings compare as equal
---*/

assert.sameValue('\u212b'.localeCompare('A\u030a'), 0);
assert.sameValue('q\u0307\u0323'.localeCompare('q\u0323\u0307'), 0);
assert.sameValue(Math.sign('a'.localeCompare('b')), -1);
