/*---
description: Names listed in Symbol.unscopables pass through the object
features: [Symbol.unscopables]
flags: [noStrict]
---*/
const keys = 'outer';
with ([1, 2]) {
  assert.sameValue(keys, 'outer');
  assert.sameValue(length, 2);
}
with ({ keys: 'inner', [Symbol.unscopables]: { keys: 0 } }) assert.sameValue(keys, 'inner');
