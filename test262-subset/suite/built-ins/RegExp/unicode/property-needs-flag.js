/*---
esid: sec-regular-expressions-patterns
description: Without a Unicode flag, property and brace escapes are plain text
---*/

assert.sameValue(/^\p{L}$/.test('p{L}'), true);
assert.sameValue(/^\u{3}$/.test('uuu'), true);
