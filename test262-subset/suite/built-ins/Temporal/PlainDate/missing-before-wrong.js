/*---
description: A missing field is reported before fields that disagree
features: [Temporal]
---*/
assert.throws(RangeError, () => Temporal.PlainDate.from({ year: 2021, month: 1, monthCode: 'M02', day: 1 }));
assert.throws(TypeError, () => Temporal.PlainDate.from({ year: 2021, month: 1, monthCode: 'M02' }));
