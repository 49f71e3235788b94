/*---
esid: sec-map.prototype.foreach
description: ForEach meets added keys and current values, and skips deleted keys
features: [Map]
---*/

const map = new Map([['a', 1], ['b', 2], ['c', 3]]);
const seen = [];
map.forEach(function (value, key, owner) {
  this.push(key + value);
  if (value === 1) {
    owner.delete('a');
    owner.delete('b');
    owner.set('c', 4).set('a', 5);
  }
}, seen);
assert.compareArray(seen, ['a1', 'c4', 'a5']);
