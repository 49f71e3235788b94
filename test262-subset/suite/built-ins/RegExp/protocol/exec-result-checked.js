/*---
esid: sec-regexpexec
description: A custom exec must return an object or null, and a non-function is ignored
---*/

const pattern = /a/;
pattern.exec = () => undefined;
assert.throws(TypeError, () => pattern.test('a'));
pattern.exec = 7;
assert.sameValue(pattern.test('a'), true);
