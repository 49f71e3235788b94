/*---
description: A property that held integers can hold anything, without disturbing its neighbours
---*/
const make = (x) => ({ x, y: 2 });
const objects = [1, 0.5, -0, 'text', 3].map(make);
assert.compareArray(objects.map((o) => o.x), [1, 0.5, -0, 'text', 3]);
objects[0].y = NaN;
assert.compareArray(objects.map((o) => o.y), [NaN, 2, 2, 2, 2]);
