/*---
description: Overwriting the source variable does not change later reads
features: [destructuring-assignment]
---*/
(function () {
  let node = { next: { value: 2 }, value: 1 };
  let value;
  ({ next: node, value } = node);
  assert.compareArray([node.value, value], [2, 1]);
})();
