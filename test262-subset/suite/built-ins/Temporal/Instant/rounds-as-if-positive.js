/*---
description: Truncating an instant before 1970 moves it away from 1970
features: [Temporal]
---*/
const instant = Temporal.Instant.from('1960-01-01T00:30Z');
const round = (roundingMode) => instant.round({ smallestUnit: 'hour', roundingMode }).toString();
assert.sameValue(round('trunc'), '1960-01-01T00:00:00Z');
assert.sameValue(round('halfExpand'), '1960-01-01T01:00:00Z');
