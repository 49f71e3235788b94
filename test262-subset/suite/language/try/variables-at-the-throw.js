/*---
description: A catch block sees variables as they were at the throw
---*/
function f(fail) {
  let step = 0;
  try {
    step = 1.5;
    step = fail();
    step = 3;
  } catch {
    return step;
  }
}
assert.sameValue(f(null), 1.5);
