/*---
description: The next method is cached, and value is not read when done
features: [for-of, Symbol.iterator]
---*/
const iterator = {
  [Symbol.iterator]() { return this; },
  left: 2,
  next() {
    this.next = null;
    return this.left-- ? { value: 1 } : { done: 'yes', get value() { throw new Test262Error('read'); } };
  },
};
let sum = 0;
for (const n of iterator) sum += n;
assert.sameValue(sum, 2);
