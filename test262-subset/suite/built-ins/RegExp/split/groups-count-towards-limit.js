/*---
esid: sec-regexp.prototype-%symbol.split%
description: Groups become pieces, unmatched ones too, and count towards the limit
includes: [compareArray.js]
features: [Symbol.split]
---*/

assert.compareArray('a-b'.split(/(-)(x)?/), ['a', '-', undefined, 'b']);
assert.compareArray('a-b'.split(/(-)(x)?/, 2), ['a', '-']);
assert.compareArray('a-b'.split(/-/, 0), []);
