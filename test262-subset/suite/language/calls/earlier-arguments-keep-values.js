/*---
description: A later argument cannot change an earlier one
---*/
(function () {
  let n = 0;
  const next = () => ++n;
  assert.compareArray(Array.of(n, next(), n, n++, n, next()), [0, 1, 1, 1, 2, 3]);
})();
