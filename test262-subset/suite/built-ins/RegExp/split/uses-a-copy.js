/*---
esid: sec-regexp.prototype-%symbol.split%
description: Splitting searches even with a sticky pattern, and leaves lastIndex alone
includes: [compareArray.js]
features: [Symbol.split]
---*/

const comma = /,/y;
comma.lastIndex = 3;
assert.compareArray('a,b,c'.split(comma), ['a', 'b', 'c']);
assert.sameValue(comma.lastIndex, 3);
