/*---
description: Rounded seconds carry no further than the largest unit
features: [Temporal]
---*/
const options = { smallestUnit: 'second', roundingMode: 'ceil' };
assert.sameValue(Temporal.Duration.from('PT59.1S').toString(options), 'PT60S');
assert.sameValue(Temporal.Duration.from('PT1H59M59.1S').toString(options), 'PT2H0S');
assert.throws(RangeError, () => new Temporal.Duration().toString({ smallestUnit: 'minute' }));
