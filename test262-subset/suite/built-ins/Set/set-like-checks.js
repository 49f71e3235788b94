/*---
esid: sec-getsetrecord
description: The argument needs a numeric size and both methods, whichever gets used
features: [set-methods]
---*/

const test = (changes) => new Set().isSubsetOf({ size: 0, has() {}, keys() {}, ...changes });
assert(test({ size: '-0.5' }));
assert.throws(RangeError, () => test({ size: -1 }));
for (const changes of [{ size: undefined }, { size: 1n }, { has: null }, { keys: null }]) {
  assert.throws(TypeError, () => test(changes));
}
assert.throws(TypeError, () => new Set().union([1]));
