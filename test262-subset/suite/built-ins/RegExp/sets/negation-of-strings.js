/*---
esid: sec-static-semantics-maycontainstrings
description: Whether a class may be negated follows from its syntax, not its value
features: [regexp-v-flag]
---*/

assert.throws(SyntaxError, () => new RegExp('[^\\q{ab}--\\q{ab}]', 'v'));
assert.throws(SyntaxError, () => new RegExp('[^[\\q{}]]', 'v'));
assert.sameValue(/[^\q{ab}&&a]/v.test('a'), true);
assert.sameValue(/[^a--\q{ab}]/v.test('a'), false);
