/*---
description: The dispose method is checked and kept at the declaration
features: [explicit-resource-management]
---*/
let disposed = 0;
assert.throws(TypeError, () => {
  using good = { [Symbol.dispose]: () => disposed++ };
  good[Symbol.dispose] = null;
  using bad = {};
  disposed = 100;
});
assert.sameValue(disposed, 1);
