/*---
description: Numbers are rounded correctly, however many digits they have
---*/
assert.compareArray(JSON.parse('[-0, -0.0, 2147483648, 0.3, 1E+2, 1e999]'), [-0, -0, 2147483648, 0.3, 100, Infinity]);
assert.sameValue(JSON.parse('9007199254740993'), 2 ** 53);
assert.sameValue(JSON.parse('18446744073709551617'), 2 ** 64);
assert.sameValue(JSON.parse('0.9007199254740993'), Number('0.9007199254740993'));
assert.compareArray(JSON.parse('[-2147483648]'), [-(2 ** 31)]);
