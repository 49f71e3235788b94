/*---
esid: sec-isregexp
description: Symbol.match decides what counts as a pattern
features: [String.prototype.includes, Symbol.match]
---*/

assert.throws(TypeError, () => 'a'.includes(/a/));
assert.throws(TypeError, () => 'a'.startsWith({ [Symbol.match]: true }));
const disguised = /a/;
disguised[Symbol.match] = false;
assert.sameValue('x/a/'.endsWith(disguised), true);
