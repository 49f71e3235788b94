/*---
description: since() is until() negated, not until() with its operands swapped
features: [Temporal]
---*/
const early = Temporal.PlainDate.from('2021-01-20');
const late = Temporal.PlainDate.from('2021-03-10');
assert.sameValue(early.until(late, { largestUnit: 'month' }).toString(), 'P1M18D');
assert.sameValue(late.since(early, { largestUnit: 'month' }).toString(), 'P1M21D');
assert.sameValue(late.since(early, { smallestUnit: 'month', roundingMode: 'ceil' }).months, 2);
