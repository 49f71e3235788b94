/*---
description: A return that is cancelled inside finally leaves the pending one alone
---*/
function f() {
  try {
    return 'outer';
  } finally {
    do try { return 'inner'; } finally { break; } while (false);
  }
}
assert.sameValue(f(), 'outer');
