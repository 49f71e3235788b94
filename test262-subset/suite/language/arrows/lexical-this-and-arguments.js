/*---
description: An arrow takes this and arguments from where it was made
features: [arrow-function]
---*/
function make() {
  return () => () => [this, arguments[0]];
}
const owner = {};
assert.compareArray(make.call(owner, 'outer').call(1, 'a').call(2, 'b'), [owner, 'outer']);
