/*---
description: An error in a default closes the iterator
features: [destructuring-binding, generators]
---*/
let closed = false;
function* source() {
  try { yield; } finally { closed = true; }
}
assert.throws(TypeError, () => { const [a = null.x] = source(); });
assert(closed);
