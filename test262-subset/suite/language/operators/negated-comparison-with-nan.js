/*---
description: A negated comparison is not the opposite comparison
---*/
function classify(a, b) {
  if (!(a < b)) return !(a >= b) ? 'unordered' : 'not less';
  return 'less';
}
assert.compareArray([classify(1, 2), classify(2, 1), classify(NaN, 1), classify(1, undefined)], ['less', 'not less', 'unordered', 'unordered']);
