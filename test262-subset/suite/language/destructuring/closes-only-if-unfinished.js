/*---
description: An array pattern closes its iterator unless it saw the end
features: [destructuring-binding, Symbol.iterator]
---*/
let closed = 0;
function upTo(n) {
  return { [Symbol.iterator]: () => ({ next: () => ({ done: n-- <= 0 }), return: () => (closed++, {}) }) };
}
const [a, b] = upTo(1);
const [...rest] = upTo(2);
assert.sameValue(closed, 0);
const [c] = upTo(1);
const [] = upTo(0);
assert.sameValue(closed, 2);
