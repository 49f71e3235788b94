/*---
description: Each new takes the nearest argument list
---*/
function Outer() {
  return function Inner(value) { this.value = value; };
}
const space = { Outer };
assert.sameValue(new new space.Outer()(7).value, 7);
assert.sameValue(typeof new space.Outer, 'function');
