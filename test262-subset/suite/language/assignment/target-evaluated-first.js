/*---
description: The object and key of a target are fixed before the value is evaluated
---*/
(function () {
  const first = [];
  let target = first;
  let index = 0;
  target[index] = ((target = []), (index = 5));
  assert.compareArray(first, [5]);
  assert.sameValue(target.length, 0);
})();
