/*---
description: Catching another exception in finally does not lose the first
---*/
assert.throws(RangeError, () => {
  try {
    throw new RangeError();
  } finally {
    try { null.x; } catch {}
  }
});
