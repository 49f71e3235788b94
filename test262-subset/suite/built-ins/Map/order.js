/*---
esid: sec-map.prototype.set
description: Replacing a value keeps its place, and adding a deleted key again does not
features: [Map]
---*/

const map = new Map([['a', 1], [2, 2], [1, 3]]);
map.set(2, undefined).delete('a');
map.set('a', 4);
assert.compareArray([...map].flat(), [2, undefined, 1, 3, 'a', 4]);
assert(map.has(2));
