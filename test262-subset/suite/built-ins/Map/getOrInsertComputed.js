/*---
esid: sec-map.prototype.getorinsertcomputed
description: The callback gets the canonical key, and its result replaces what it stored
features: [upsert]
---*/

const map = new Map();
const result = map.getOrInsertComputed(-0, (key) => {
  assert.sameValue(key, 0);
  map.set(key, 'inner');
  for (let i = 1; i < 50; i++) map.set(i, i);
  return 'outer';
});
assert.compareArray([result, map.get(0), map.size], ['outer', 'outer', 50]);
assert.throws(TypeError, () => map.getOrInsertComputed(0, 'not callable'));
