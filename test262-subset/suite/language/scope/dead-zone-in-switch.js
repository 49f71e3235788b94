/*---
description: Jumping past a declaration leaves it uninitialised
features: [let]
---*/
function f(n) {
  switch (n) {
    case 0:
      let x = 'set';
    case 1:
      return x;
  }
}
assert.sameValue(f(0), 'set');
assert.throws(ReferenceError, () => f(1));
