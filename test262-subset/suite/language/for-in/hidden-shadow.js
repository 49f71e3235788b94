/*---
description: A property that is not enumerable hides an inherited one
features: [for-in-order]
---*/
const o = Object.create({ hidden: 1, shown: 1 }, { hidden: { value: 2 } });
const keys = [];
for (const key in o) keys.push(key);
assert.compareArray(keys, ['shown']);
