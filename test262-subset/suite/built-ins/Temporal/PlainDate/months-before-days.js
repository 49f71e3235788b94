/*---
description: The day is constrained after the months and before the days
features: [Temporal]
---*/
const date = new Temporal.PlainDate(2021, 1, 31);
assert.sameValue(date.add('P1M1D').toString(), '2021-03-01');
assert.sameValue(date.add('P2M').toString(), '2021-03-31');
assert.sameValue(new Temporal.PlainDate(2020, 2, 29).add('P1Y1M', { overflow: 'reject' }).toString(), '2021-03-29');
