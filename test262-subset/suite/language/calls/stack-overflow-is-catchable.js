/*---
description: Runaway recursion is a RangeError that unwinds through finally
---*/
let depth = 0;
function descend() {
  depth++;
  try {
    descend();
  } finally {
    depth--;
  }
}
assert.throws(RangeError, descend);
assert.sameValue(depth, 0);
