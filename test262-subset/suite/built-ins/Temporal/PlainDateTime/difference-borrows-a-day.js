/*---
description: An earlier time of day takes a day from the date part
features: [Temporal]
---*/
const start = Temporal.PlainDateTime.from('2021-01-15T18:00');
assert.sameValue(start.until('2021-02-15T06:00', { largestUnit: 'month' }).toString(), 'P30DT12H');
assert.sameValue(start.until('2020-12-15T20:00', { largestUnit: 'month' }).toString(), '-P30DT22H');
