/*---
description: Weeks appear only when they are the largest or the smallest unit
features: [Temporal]
---*/
const start = Temporal.PlainDate.from('2021-01-01');
assert.sameValue(start.until('2021-02-20', { largestUnit: 'month' }).toString(), 'P1M19D');
assert.sameValue(start.until('2021-02-20', { largestUnit: 'week' }).toString(), 'P7W1D');
assert.sameValue(start.until('2021-02-20', { largestUnit: 'month', smallestUnit: 'week' }).toString(), 'P1M2W');
