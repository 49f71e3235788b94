/*---
description: A month or day that is too large is clamped, but zero is an error
features: [Temporal]
---*/
assert.sameValue(Temporal.PlainDate.from({ year: 2021, month: 1e20, day: 99 }).toString(), '2021-12-31');
assert.throws(RangeError, () => Temporal.PlainDate.from({ year: 2021, month: 1, day: 0 }));
assert.throws(RangeError, () => Temporal.PlainDate.from({ year: 2021, monthCode: 'M13', day: 1 }));
