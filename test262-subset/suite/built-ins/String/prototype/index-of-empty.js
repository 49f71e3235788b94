/*---
esid: sec-stringindexof
description: The empty string is found at the clamped position
---*/

assert.sameValue('abc'.indexOf('', 99), 3);
assert.sameValue('abc'.indexOf('', -5), 0);
assert.sameValue('abc'.lastIndexOf(''), 3);
assert.sameValue('is undefined'.indexOf(), 3);
