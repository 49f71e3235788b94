/*---
description: Freezing an arguments object cuts it off from the parameters
flags: [noStrict]
---*/

function change(a) {
  Object.freeze(arguments);
  a = 2;
  return arguments[0];
}
assert.sameValue(change(1), 1);
