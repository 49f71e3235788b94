/*---
esid: sec-regular-expressions-patterns
description: A dash next to a class escape is literal, or an error under u
---*/

assert.sameValue(/^[\d-x]+$/.test('1-x'), true);
assert.sameValue(/[\d-x]/.test('a'), false);
assert.sameValue(/^[+--]+$/.test('+,-'), true);
assert.throws(SyntaxError, () => new RegExp('[\\d-x]', 'u'));
