/*---
esid: sec-%mapiteratorprototype%.next
description: Iterators keep their places while most of the map is deleted
features: [Map]
---*/

const map = new Map(Array.from({ length: 1000 }, (_, i) => [i, i]));
const [early, late] = [map.keys(), map.keys()];
for (let i = 0; i < 500; i++) late.next();
for (let i = 0; i < 1000; i++) if (i % 250 !== 0) map.delete(i);
assert.compareArray([...early], [0, 250, 500, 750]);
assert.compareArray([...late], [500, 750]);
