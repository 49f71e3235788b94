/*---
description: Rounding up to twelve months makes a year only if years are allowed
features: [Temporal]
---*/
const duration = Temporal.Duration.from('P11M20D');
const options = { smallestUnit: 'month', relativeTo: '2020-01-01' };
assert.sameValue(duration.round(options).toString(), 'P12M');
assert.sameValue(duration.round({ ...options, largestUnit: 'year' }).toString(), 'P1Y');
