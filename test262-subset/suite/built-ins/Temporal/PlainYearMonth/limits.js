/*---
description: A month is in range if any of its days is
features: [Temporal]
---*/
const first = Temporal.PlainYearMonth.from('-271821-04');
assert.sameValue(first.toPlainDate({ day: 19 }).day, 19);
assert.throws(RangeError, () => first.toPlainDate({ day: 18 }));
assert.throws(RangeError, () => Temporal.PlainYearMonth.from('-271821-03'));
