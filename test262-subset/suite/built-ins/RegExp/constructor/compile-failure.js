/*---
esid: sec-regexp.prototype.compile
description: A failed compile changes nothing, and a successful one resets lastIndex
---*/

const pattern = /a/g;
pattern.lastIndex = 1;
assert.throws(SyntaxError, () => pattern.compile('('));
assert.throws(TypeError, () => pattern.compile(/b/, 'i'));
assert.sameValue(`${pattern}${pattern.lastIndex}`, '/a/g1');
assert.sameValue(pattern.compile(/b/i), pattern);
assert.sameValue(`${pattern}${pattern.lastIndex}`, '/b/i0');
