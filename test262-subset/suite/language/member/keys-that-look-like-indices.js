/*---
description: Only canonical spellings are array indices
---*/
const list = [];
for (const key of ['01', '1.0', '-0', -1, 1.5, 2 ** 32 - 1]) list[key] = 1;
assert.sameValue(list.length, 0);
list[-0] = 'zero';
list['2'] = 'two';
assert.compareArray(list, ['zero', undefined, 'two']);
