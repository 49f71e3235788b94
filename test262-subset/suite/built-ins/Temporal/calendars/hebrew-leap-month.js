/*---
description: Adding a year keeps a month's code, and Adar I gives way to Adar
features: [Temporal]
---*/
const adarI = Temporal.PlainDate.from({ calendar: 'hebrew', year: 5784, monthCode: 'M05L', day: 30 });
const later = adarI.add({ years: 1 });
assert.compareArray([later.monthCode, later.day], ['M06', 29]);
assert.throws(RangeError, () => adarI.with({ day: 1 }).add({ years: 1 }, { overflow: 'reject' }));
const nisan = adarI.with({ monthCode: 'M07' });
assert.compareArray([nisan.month, nisan.add({ years: 1 }).month], [8, 7]);
