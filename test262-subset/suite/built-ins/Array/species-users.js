/*---
esid: sec-arrayspeciescreate
description: The older methods keep a subclass, and the copying ones do not
features: [Symbol.species, change-array-by-copy]
---*/

class List extends Array {}
const list = List.of(1, 2);
for (const result of [list.slice(), list.concat(), list.map(String), list.filter(Boolean), list.flat(), list.flatMap(String), list.splice(0, 0)]) {
  assert.sameValue(result.constructor, List);
}
for (const result of [list.toSorted(), list.toReversed(), list.toSpliced(), list.with(0, 0)]) {
  assert.sameValue(result.constructor, Array);
}
