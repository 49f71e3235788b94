/*---
description: Entering a block again makes its variables uninitialised again
features: [let]
---*/
(function () {
  let errors = 0;
  for (let i = 0; i < 3; i++) {
    try { x; } catch { errors++; }
    let x = i;
  }
  assert.sameValue(errors, 3);
})();
