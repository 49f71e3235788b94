/*---
description: Days keep the clock time, and hours keep the elapsed time
features: [Temporal]
---*/
const noon = Temporal.ZonedDateTime.from('2021-03-27T12:00[Europe/Berlin]');
assert.sameValue(noon.add({ days: 1 }).hour, 12);
assert.sameValue(noon.add({ hours: 24 }).hour, 13);
assert.sameValue(noon.until(noon.add({ days: 1 })).toString(), 'PT23H');
assert.sameValue(noon.until(noon.add({ hours: 24 }), { largestUnit: 'day' }).toString(), 'P1DT1H');
