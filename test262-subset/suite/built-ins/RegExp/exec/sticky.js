/*---
esid: sec-regexpbuiltinexec
description: A sticky pattern never searches ahead, and its caret still means the start
---*/

const digit = /\d/y;
assert.sameValue(digit.test('a1'), false);
digit.lastIndex = 1;
assert.sameValue(digit.test('a1'), true);
assert.sameValue(digit.lastIndex, 2);
const anchored = /^\d/y;
anchored.lastIndex = 1;
assert.sameValue(anchored.test('a1'), false);
