/*---
esid: sec-iterator.prototype.drop
description: Drop does not read the values that it passes over
features: [iterator-helpers]
---*/

let reads = 0;
const source = Iterator.from({ next: () => ({ get value() { return ++reads; } }) });
assert.sameValue(source.drop(5).next().value, 1);
assert.compareArray([1, 2].values().drop(Infinity).toArray(), []);
