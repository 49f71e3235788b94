/*---
esid: sec-regular-expressions-patterns
description: An incomplete control escape is a backslash, and classes accept more of them
---*/

assert.sameValue(/^\cj$/.test('\n'), true);
assert.sameValue(/^\c1$/.test('\\c1'), true);
assert.sameValue(/^[\c1]$/.test('\x11'), true);
assert.sameValue(/^[\c]+$/.test('c\\'), true);
