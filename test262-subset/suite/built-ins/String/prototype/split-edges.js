/*---
esid: sec-string.prototype.split
description: Empty strings, empty pieces and an absent separator each have their own result
includes: [compareArray.js]
---*/

assert.compareArray(''.split(''), []);
assert.compareArray(''.split(','), ['']);
assert.compareArray(',a,'.split(','), ['', 'a', '']);
assert.compareArray('aaa'.split('aa'), ['', 'a']);
assert.compareArray('an undefined thing'.split(undefined), ['an undefined thing']);
assert.compareArray('abc'.split('', 2 ** 32 + 2), ['a', 'b']);
