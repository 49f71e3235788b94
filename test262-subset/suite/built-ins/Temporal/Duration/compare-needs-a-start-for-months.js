/*---
description: Months compare only from a date, unless the durations are identical
features: [Temporal]
---*/
assert.sameValue(Temporal.Duration.compare('P1M', 'P1M'), 0);
assert.throws(RangeError, () => Temporal.Duration.compare('P1M', 'P30D'));
assert.sameValue(Temporal.Duration.compare('P1M', 'P30D', { relativeTo: '2021-02-01' }), -1);
assert.sameValue(Temporal.Duration.compare('P1M', 'P30D', { relativeTo: '2021-03-01' }), 1);
