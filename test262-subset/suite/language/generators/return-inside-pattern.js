/*---
description: Returning at a yield inside a pattern closes the pattern's iterator
features: [generators, destructuring-assignment]
---*/
let closed = false;
function* source() {
  try { yield; } finally { closed = true; }
}
const iterator = (function* () { const [a = yield] = source(); })();
iterator.next();
assert.sameValue(iterator.return(5).value, 5);
assert(closed);
