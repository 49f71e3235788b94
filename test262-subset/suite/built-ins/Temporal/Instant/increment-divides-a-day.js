/*---
description: An instant's increment may exceed the next unit, if it divides a day
features: [Temporal]
---*/
const instant = Temporal.Instant.from('2020-01-01T01:00Z');
const round = (roundingIncrement) => instant.round({ smallestUnit: 'minute', roundingIncrement });
assert.sameValue(round(90).toString(), '2020-01-01T01:30:00Z');
assert.sameValue(round(1440).toString(), '2020-01-01T00:00:00Z');
assert.throws(RangeError, () => round(7));
