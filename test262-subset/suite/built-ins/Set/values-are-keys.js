/*---
esid: sec-set.prototype.entries
description: A set's value stands for its key too
features: [Set]
---*/

const set = new Set('a');
assert.sameValue(set.keys, set.values);
assert.sameValue(set[Symbol.iterator], set.values);
assert.compareArray(set.entries().next().value, ['a', 'a']);
const calls = [];
set.forEach((...given) => calls.push(...given));
assert.compareArray(calls, ['a', 'a', set]);
