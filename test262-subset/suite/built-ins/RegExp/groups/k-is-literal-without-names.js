/*---
esid: sec-regular-expressions-patterns
description: A named group anywhere in the pattern makes every k escape a reference
features: [regexp-named-groups, regexp-lookbehind]
---*/

assert.sameValue(/\k<a>(?<=>)/.test('k<a>'), true);
assert.sameValue(/^\k<a>(?<a>x)$/.test('x'), true);
assert.throws(SyntaxError, () => new RegExp('\\k(?<a>x)'));
assert.throws(SyntaxError, () => new RegExp('\\k<b>(?<a>x)'));
