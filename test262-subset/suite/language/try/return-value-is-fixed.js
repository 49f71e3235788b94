/*---
description: Finally cannot change a returned variable
---*/
function f() {
  let x = 1;
  try {
    return x;
  } finally {
    x = 2;
  }
}
assert.sameValue(f(), 1);
