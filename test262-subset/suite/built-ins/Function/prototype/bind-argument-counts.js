/*---
description: Bound arguments precede the call's own, for every count of each
---*/

const list = (...items) => items;
const [one, two] = [list.bind(null, 'a'), list.bind(null, 'a').bind(null, 'b')];
assert.compareArray([one().join(''), one(1).join(''), one(1, 2).join(''), one(1, 2, 3).join('')], ['a', 'a1', 'a12', 'a123']);
assert.compareArray(two(1, 2, 3, 4, 5), ['a', 'b', 1, 2, 3, 4, 5]);
assert.compareArray(list.bind(null, 1, 2, 3)(), [1, 2, 3]);
