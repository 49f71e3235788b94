/*---
esid: sec-regexpbuiltinexec
description: A lastIndex past the end fails and resets, without wrapping to 32 bits
---*/

const pattern = /x?/g;
pattern.lastIndex = 2 ** 32;
assert.sameValue(pattern.exec('x'), null);
assert.sameValue(pattern.lastIndex, 0);
pattern.lastIndex = 1;
assert.sameValue(pattern.exec('x').index, 1);
pattern.lastIndex = -3;
assert.sameValue(pattern.exec('x')[0], 'x');
