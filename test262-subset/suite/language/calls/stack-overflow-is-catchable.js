/*---
description: Runaway recursion is a RangeError that unwinds through finally
---*/
let unwoundTo;
function descend(depth) {
  try {
    descend(depth + 1);
  } finally {
    unwoundTo = depth;
  }
}
assert.throws(RangeError, () => descend(0));
assert.sameValue(unwoundTo, 0);
