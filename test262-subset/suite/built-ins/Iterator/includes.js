/*---
esid: sec-iterator.prototype.includes
description: Includes uses SameValueZero and leaves the rest unread
features: [iterator-includes]
---*/

const source = [NaN, -0, NaN, 'rest'].values();
assert(source.includes(NaN, 1));
assert.sameValue(source.next().value, 'rest');
assert([-0].values().includes(0));
assert(![1].values().includes(1, Infinity));
