/*---
description: Closures in defaults do not see the body's variables
features: [default-parameters]
---*/
const name = 'outer';
function f(x, read = () => [name, x]) {
  var name = 'inner';
  var x;
  assert.sameValue(x, 1);
  x = 2;
  return read();
}
assert.compareArray(f(1), ['outer', 1]);
