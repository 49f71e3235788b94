/*---
description: Only the older copying methods ask for the species
features: [Symbol.species, change-array-by-copy]
---*/
class Bytes extends Uint8Array {}
const array = Bytes.of(2, 1);
for (const result of [array.slice(), array.subarray(), array.map(Number), array.filter(Boolean)]) {
  assert.sameValue(result.constructor, Bytes);
}
for (const result of [array.toSorted(), array.toReversed(), array.with(0, 0)]) {
  assert.sameValue(result.constructor, Uint8Array);
}
