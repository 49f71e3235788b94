/*---
description: A primitive entry closes the iterator
features: [Object.fromEntries, generators]
---*/

let closed = false;
function* entries() {
  try {
    yield 'ab';
  } finally {
    closed = true;
  }
}
assert.throws(TypeError, () => Object.fromEntries(entries()));
assert(closed);
