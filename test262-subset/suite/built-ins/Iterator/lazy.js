/*---
esid: sec-iterator.prototype.map
description: A chain pulls one value at a time, and each stage counts for itself
features: [iterator-helpers]
---*/

const log = [];
const chain = ['a', 'b', 'c'].values()
  .filter((value, index) => log.push(`filter ${value}${index}`) && value !== 'a')
  .map((value, index) => log.push(`map ${value}${index}`) && value);
assert.compareArray(log, []);
assert.sameValue(chain.next().value, 'b');
assert.compareArray(log, ['filter a0', 'filter b1', 'map b0']);
