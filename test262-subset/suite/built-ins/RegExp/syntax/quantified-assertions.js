/*---
esid: sec-regular-expressions-patterns
description: Of the assertions only a lookahead takes a quantifier, and not under u
includes: [compareArray.js]
features: [regexp-lookbehind]
---*/

assert.compareArray(/(?=(a))?/.exec('a'), ['', undefined]);
assert.compareArray(/(?=(a)){2}/.exec('a'), ['', 'a']);
assert.throws(SyntaxError, () => new RegExp('(?=a)?', 'u'));
assert.throws(SyntaxError, () => new RegExp('(?<=a)?'));
assert.throws(SyntaxError, () => new RegExp('\\b+'));
assert.sameValue(/(?:(?<=a))?b/u.test('b'), true);
