/*---
esid: sec-string.prototype.match
description: Match, matchAll and search read a string as a pattern
includes: [compareArray.js]
features: [String.prototype.matchAll]
---*/

assert.sameValue('ab'.search('.$'), 1);
assert.compareArray('ab'.match(), ['']);
assert.compareArray('a null'.match(null), ['null']);
assert.sameValue([...'ab'.matchAll('.')].length, 2);
assert.throws(SyntaxError, () => 'ab'.match('('));
