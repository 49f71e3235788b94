/*---
esid: sec-array.prototype.sort
description: Undefined sorts after all values and holes after that, neither being compared
---*/

const array = [, undefined, 'z', , 'a'].sort((a, b) => a.localeCompare(b));
assert.compareArray(array, ['a', 'z', undefined, undefined, undefined]);
assert.compareArray(Object.keys(array), ['0', '1', '2']);
