/*---
description: Years outside 0 to 9999 have a sign and six digits, and zero is never negative
features: [Temporal]
---*/
assert.sameValue(new Temporal.PlainDate(-1, 1, 1).toString(), '-000001-01-01');
assert.sameValue(new Temporal.PlainDate(10_000, 1, 1).toString(), '+010000-01-01');
assert.sameValue(Temporal.PlainDate.from('+0000000101').toString(), '0000-01-01');
assert.throws(RangeError, () => Temporal.PlainDate.from('-000000-01-01'));
