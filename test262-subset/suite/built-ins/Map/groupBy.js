/*---
esid: sec-map.groupby
description: Groups keep their keys unconverted, in order of first appearance
features: [array-grouping]
---*/

const keys = [-0, '0', NaN, 0, NaN];
const groups = Map.groupBy.call(undefined, 'abcde', (_, index) => keys[index]);
assert.compareArray([...groups.keys()], [0, '0', NaN]);
assert.sameValue([...groups.values()].join(' '), 'a,d b c,e');
assert.throws(TypeError, () => Map.groupBy([], null));
