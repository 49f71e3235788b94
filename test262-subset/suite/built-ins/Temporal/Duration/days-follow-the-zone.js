/*---
description: Relative to a zoned time, a day is as long as the zone makes it
features: [Temporal]
---*/
const relativeTo = '2021-11-07T00:00[America/New_York]';
assert.sameValue(Temporal.Duration.from('P1D').total({ unit: 'hour', relativeTo }), 25);
assert.sameValue(Temporal.Duration.from('PT24H').round({ largestUnit: 'day', relativeTo }).toString(), 'PT24H');
assert.sameValue(Temporal.Duration.compare('P1D', 'PT24H', { relativeTo }), 1);
assert.sameValue(Temporal.Duration.compare('P1D', 'PT24H'), 0);
