/*---
esid: sec-makematchindicesindexpairarray
description: Indices count code units, and named ones are the same arrays
includes: [compareArray.js]
features: [regexp-match-indices, regexp-named-groups]
---*/

const { indices } = /.(?<tail>b)(c)?/du.exec('-\u{1f98f}b');
assert.compareArray(indices[0], [1, 4]);
assert.compareArray(indices[1], [3, 4]);
assert.sameValue(indices[2], undefined);
assert.compareArray(indices.groups.tail, [3, 4]);
assert.sameValue('indices' in /b/.exec('b'), false);
