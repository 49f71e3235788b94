/*---
description: sumPrecise converts nothing, and closes the iterator
features: [Math.sumPrecise, generators]
---*/
let closed = false;
function* items() {
  try {
    yield NaN;
    yield '1';
  } finally {
    closed = true;
  }
}
assert.throws(TypeError, () => Math.sumPrecise(items()));
assert(closed);
