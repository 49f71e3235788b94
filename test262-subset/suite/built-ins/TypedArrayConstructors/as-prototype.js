/*---
description: An heir gets its own property for a valid index, and nothing for an invalid one
features: [TypedArray]
---*/
const array = new Int8Array(1);
const heir = Object.create(array);
heir[0] = 'own';
heir[1] = 'lost';
assert.compareArray(Object.keys(heir), ['0']);
assert.compareArray([heir[0], array[0]], ['own', 0]);
