/*---
description: The right side is complete before any target changes
features: [destructuring-assignment]
---*/
(function () {
  let [a, b, c] = [1, 2, 3];
  [a, b, c] = [b, c, a];
  assert.compareArray([a, b, c], [2, 3, 1]);
  const source = [4];
  assert.sameValue(([a] = source), source);
})();
