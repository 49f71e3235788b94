/*---
description: Many digits round correctly and overflow to infinity
---*/
assert.sameValue(parseInt('9007199254740993'), 2 ** 53);
assert.sameValue(parseInt('20000000000001000001', 16), 2 ** 77 + 2 ** 25);
assert.sameValue(parseInt('9'.repeat(2000)), Infinity);
assert.sameValue(parseInt(`${'0'.repeat(2000)}7`), 7);
assert.sameValue(parseInt('1２'), 1);
