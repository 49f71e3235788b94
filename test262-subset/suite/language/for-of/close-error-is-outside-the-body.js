/*---
description: A try inside the loop does not catch what closing throws
features: [for-of, Symbol.iterator]
---*/
const rude = { [Symbol.iterator]: () => ({ next: () => ({}), return() { throw new RangeError(); } }) };
assert.throws(RangeError, () => {
  for (const _ of rude) {
    try { return; } catch { throw new Test262Error('caught inside'); }
  }
});
