/*---
description: An error in the catch pattern still runs finally
features: [destructuring-binding]
---*/
let cleaned = false;
assert.throws(TypeError, () => {
  try { throw null; } catch ({ message }) { throw new Test262Error(message); } finally { cleaned = true; }
});
assert(cleaned);
