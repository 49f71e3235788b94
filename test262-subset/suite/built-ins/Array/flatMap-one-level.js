/*---
esid: sec-array.prototype.flatmap
description: FlatMap opens one level, and maps only the outer elements
features: [Array.prototype.flatMap]
---*/

const inner = [0];
assert.compareArray(['a', , 'c'].flatMap((value, index) => [value, , index, inner]), ['a', 0, inner, 'c', 2, inner]);
