/*---
description: Twelve months do not make a year that has thirteen
features: [Temporal]
---*/
const start = Temporal.PlainDate.from({ calendar: 'chinese', year: 2023, month: 1, day: 1 });
assert.sameValue(start.add({ months: 2 }).monthCode, 'M02L');
assert.sameValue(start.until(start.add({ months: 12 }), { largestUnit: 'year' }).toString(), 'P12M');
assert.sameValue(start.until(start.add({ years: 1 }), { largestUnit: 'month' }).toString(), 'P13M');
