/*---
description: A function that stands after a let can still run before it
features: [let]
---*/
(function () {
  assert.throws(ReferenceError, read);
  let x = 1;
  function read() { return x; }
  assert.sameValue(read(), 1);
})();
