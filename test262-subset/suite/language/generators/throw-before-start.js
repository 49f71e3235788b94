/*---
description: Throwing into a generator that has not started ends it without running it
features: [generators]
---*/
function* g() {
  try { yield 1; } catch { yield 2; }
}
const iterator = g();
assert.throws(RangeError, () => iterator.throw(new RangeError()));
assert.sameValue(iterator.next().done, true);
