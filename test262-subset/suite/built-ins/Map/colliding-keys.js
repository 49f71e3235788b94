/*---
esid: sec-map.prototype.delete
description: Keys that hash alike stay apart as they are deleted
features: [Map, BigInt]
---*/

const keys = ['AaAa', 'BBBB', 'AaBB', 'BBAa', 2031744, 2031744n];
for (const gone of keys) {
  const map = new Map(keys.map((key) => [key, key]));
  assert(map.delete(gone));
  assert(!map.delete(gone));
  for (const key of keys) assert.sameValue(map.get(key), key === gone ? undefined : key);
}
