/*---
description: What one call does to its arguments does not reach the next
---*/

const bound = function () {
  return arguments[0]++;
}.bind(null, 1, 2, 3, 4, 5);
assert.compareArray([bound(), bound()], [1, 1]);
