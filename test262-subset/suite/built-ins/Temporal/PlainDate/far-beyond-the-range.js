/*---
description: Huge counts are a RangeError, and do not wrap around
features: [Temporal]
---*/
const date = new Temporal.PlainDate(2000, 1, 1);
for (const unit of ['years', 'months', 'weeks', 'days']) {
  assert.throws(RangeError, () => date.add({ [unit]: 2 ** 32 - 1 }), unit);
}
assert.sameValue(new Temporal.PlainDate(-271821, 4, 19).until('+275760-09-13').days, 200_000_001);
