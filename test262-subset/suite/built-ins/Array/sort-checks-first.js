/*---
esid: sec-array.prototype.sort
description: A bad comparator is refused before the length is read, and a lone element is not converted
features: [change-array-by-copy]
---*/

const list = { get length() { throw new Test262Error(); } };
assert.throws(TypeError, () => [].sort.call(list, null));
assert.throws(TypeError, () => [].toSorted.call(list, null));
assert.sameValue([Symbol.iterator].sort()[0], Symbol.iterator);
