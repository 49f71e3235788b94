/*---
description: The constructor truncates but never constrains
features: [Temporal]
---*/
assert.sameValue(new Temporal.PlainDate(2020.9, '2', 29.9).toString(), '2020-02-29');
assert.throws(RangeError, () => new Temporal.PlainDate(1900, 2, 29));
assert.throws(RangeError, () => new Temporal.PlainDate(2020, 2 ** 32 + 1, 1));
assert.throws(RangeError, () => new Temporal.PlainDate(2020, 1));
