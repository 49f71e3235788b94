/*---
description: A variable on the left keeps the value it had before the right side changed it
---*/
(function () {
  let x = 1;
  assert.sameValue(x + (x = 10), 11);
  assert.sameValue(x + x++ + x, 31);
  const bump = () => (x = 100);
  assert.sameValue(x - bump(), -89);
})();
