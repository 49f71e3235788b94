/*---
description: Each failing disposal suppresses the error before it
features: [explicit-resource-management]
---*/
const failing = (value) => ({ [Symbol.dispose]() { throw value; } });
let caught;
try {
  using a = failing('a'), b = failing('b');
  throw undefined;
} catch (thrown) {
  caught = thrown;
}
assert(caught instanceof SuppressedError && caught.suppressed instanceof SuppressedError);
assert.compareArray([caught.error, caught.suppressed.error, caught.suppressed.suppressed], ['a', 'b', undefined]);
