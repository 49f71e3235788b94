/*---
description: An item that is no string is refused, and the iterator is closed
---*/
let closed = false;
function* items() {
  try {
    yield Object('a');
  } finally {
    closed = true;
  }
}
assert.throws(TypeError, () => new Intl.ListFormat('en').format(items()));
assert(closed);
