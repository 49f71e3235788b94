/*---
description: With three steps in a day, the even ones differ from day to day
features: [Temporal]
---*/
const options = { smallestUnit: 'hour', roundingIncrement: 8, roundingMode: 'halfEven' };
assert.sameValue(Temporal.Instant.from('1970-01-01T04:00Z').round(options).toString(), '1970-01-01T00:00:00Z');
assert.sameValue(Temporal.Instant.from('1970-01-02T04:00Z').round(options).toString(), '1970-01-02T08:00:00Z');
