/*---
description: A function's resources go after its result is computed
features: [explicit-resource-management]
---*/
let open = true;
function f() {
  using resource = { [Symbol.dispose]: () => (open = false) };
  return open;
}
assert.compareArray([f(), open], [true, false]);
