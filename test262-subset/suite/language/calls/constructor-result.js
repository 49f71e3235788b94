/*---
description: A constructor's result replaces the instance only if it is an object
---*/
function Returns(value) {
  return value;
}
assert(new Returns(null) instanceof Returns);
assert(new Returns('text') instanceof Returns);
assert.sameValue(new Returns(Math.abs), Math.abs);
