/*---
esid: sec-weakmap.prototype.set
description: One key has a value of its own in each map
features: [WeakMap]
---*/

const key = {};
const maps = Array.from({ length: 20 }, (_, i) => new WeakMap([[key, i]]));
assert(maps[0].delete(key) && maps[7].delete(key));
maps[3].set(key, 'replaced');
maps[7].set(key, 'again');
const changed = { 0: undefined, 3: 'replaced', 7: 'again' };
maps.forEach((map, i) => assert.sameValue(map.get(key), i in changed ? changed[i] : i));
