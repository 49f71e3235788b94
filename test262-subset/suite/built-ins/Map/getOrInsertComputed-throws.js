/*---
esid: sec-map.prototype.getorinsertcomputed
description: A callback that throws leaves no entry
features: [upsert]
---*/

const map = new Map();
assert.throws(Test262Error, () => map.getOrInsertComputed('k', () => { throw new Test262Error(); }));
assert.sameValue(map.size, 0);
