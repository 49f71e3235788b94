/*---
esid: sec-regexpbuiltinexec
description: A frozen pattern works until it has to write lastIndex
---*/

assert.sameValue(Object.freeze(/a/).test('a'), true);
assert.sameValue(Object.freeze(/a/).test('b'), false);
assert.throws(TypeError, () => Object.freeze(/a/g).test('b'));
assert.throws(TypeError, () => 'a'.replace(Object.freeze(/a/g), ''));
