/*---
description: Undefined from the reviver leaves a hole, and a frozen holder is no error
---*/
const holed = JSON.parse('[1,2]', (key, value) => (value === 1 ? undefined : value));
assert.compareArray([0 in holed, holed.length], [false, 2]);
const frozen = JSON.parse('[1,2]', function (key, value) {
  Object.freeze(this);
  return key === '' ? value : 0;
});
assert.compareArray(frozen, [1, 2]);
