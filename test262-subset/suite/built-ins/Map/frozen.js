/*---
esid: sec-map.prototype.set
description: Freezing a map does not freeze its contents
features: [Map]
---*/

const map = Object.freeze(new Map());
assert.sameValue(map.set(1, 2).size, 1);
assert.sameValue(map.clear(), undefined);
assert.sameValue(map.size, 0);
