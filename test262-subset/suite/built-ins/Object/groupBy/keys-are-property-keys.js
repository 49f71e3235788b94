/*---
description: Groups whose keys spell the same are one, in an object with no prototype
features: [array-grouping]
---*/

const groups = Object.groupBy([1, '1', 'b', -0, 0], (item) => item);
assert.sameValue(Object.getPrototypeOf(groups), null);
assert.compareArray(Object.keys(groups), ['0', '1', 'b']);
assert.compareArray(groups[1], [1, '1']);
assert.compareArray(groups[0], [-0, 0]);
