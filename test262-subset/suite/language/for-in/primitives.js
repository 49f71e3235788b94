/*---
description: A nullish subject runs no iterations, and a string gives its indices
---*/
const keys = [];
for (const subject of [null, undefined, 5, 'ab']) {
  for (const key in subject) keys.push(key);
}
assert.compareArray(keys, ['0', '1']);
