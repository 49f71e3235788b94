/*---
esid: sec-regexp.prototype-%symbol.split%
description: An empty match splits only strictly inside a piece
includes: [compareArray.js]
features: [Symbol.split]
---*/

assert.compareArray('ab'.split(/x*/), ['a', 'b']);
assert.compareArray('ab'.split(/$/), ['ab']);
assert.compareArray('axxb'.split(/x*/), ['a', 'b']);
assert.compareArray(''.split(/x*/), []);
assert.compareArray(''.split(/x/), ['']);
assert.compareArray('\u{1f98f}a'.split(/(?:)/u), ['\u{1f98f}', 'a']);
