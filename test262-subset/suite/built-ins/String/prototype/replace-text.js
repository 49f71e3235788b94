/*---
esid: sec-string.prototype.replace
description: A string pattern is literal, is replaced once, and has no groups
---*/

assert.sameValue('a.b.c'.replace('.', "[$`|$&|$'|$1|$$]"), 'a[a|.|b.c|$1|$]b.c');
assert.sameValue('ab'.replace('', '-'), '-ab');
assert.throws(TypeError, () => 'ab'.replace('absent', Symbol('converted anyway')));
