/*---
description: toJSON runs before the replacer, and both get the key as a string
---*/
const calls = [];
const item = { toJSON: (key) => (calls.push(key), 'converted') };
JSON.stringify([item], function (key, value) {
  if (key !== '') calls.push(key, value, this[key]);
  return value;
});
assert.compareArray(calls, ['0', '0', 'converted', item]);
