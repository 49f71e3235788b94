/*---
esid: sec-weakmap.prototype.getorinsertcomputed
description: The key is checked before the callback runs, and the result is stored after it
features: [WeakMap, upsert]
---*/

const map = new WeakMap();
const key = {};
assert.throws(TypeError, () => map.getOrInsertComputed(1, () => { throw new Test262Error(); }));
assert.sameValue(map.getOrInsertComputed(key, (given) => { map.set(given, 'inner'); }), undefined);
assert.sameValue(map.getOrInsert(key, 'unused'), undefined);
