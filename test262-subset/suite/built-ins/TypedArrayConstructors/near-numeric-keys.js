/*---
description: A key that only resembles a number is an ordinary one
features: [TypedArray]
---*/
const array = new Int8Array(2);
const keys = ['01', '1.0', '+1', '1e21', '-NaN', ''];
for (const key of keys) array[key] = 300;
assert.compareArray(Object.keys(array), ['0', '1', ...keys]);
assert.sameValue(array['01'], 300);
