/*---
esid: sec-regular-expressions-patterns
description: A brace is literal unless it completes a quantifier
---*/

assert.sameValue(/^a{,2}}]$/.test('a{,2}}]'), true);
assert.throws(SyntaxError, () => new RegExp('{2}'));
assert.throws(SyntaxError, () => new RegExp('a{2}{3}'));
assert.throws(SyntaxError, () => new RegExp('a{,2}', 'u'));
