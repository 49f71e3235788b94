/*---
esid: sec-string.fromcharcode
description: Codes are reduced modulo 65536
---*/

assert.sameValue(String.fromCharCode(65536 + 65), 'A');
assert.sameValue(String.fromCharCode(-1, NaN, 2 ** 32 + 66.9), '\uffff\0B');
assert.sameValue(String.fromCharCode(), '');
