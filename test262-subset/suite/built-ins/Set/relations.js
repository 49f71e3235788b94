/*---
esid: sec-set.prototype.issubsetof
description: Subset, superset and disjointness, with empty and equal sets
features: [set-methods]
---*/

const relate = (a, b) => ['isSubsetOf', 'isSupersetOf', 'isDisjointFrom'].map((name) => new Set(a)[name](new Set(b)));
assert.compareArray(relate('', ''), [true, true, true]);
assert.compareArray(relate('ab', 'ba'), [true, true, false]);
assert.compareArray(relate('a', 'ab'), [true, false, false]);
assert.compareArray(relate('ab', 'c'), [false, false, true]);
