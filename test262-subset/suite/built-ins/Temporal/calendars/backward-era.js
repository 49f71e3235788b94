/*---
description: Years before the era count backwards, with no year zero
features: [Temporal]
---*/
const date = Temporal.PlainDate.from({ calendar: 'gregory', era: 'bc', eraYear: 44, month: 3, day: 15 });
assert.compareArray([date.year, date.eraYear], [-43, 44]);
assert.sameValue(date.with({ year: 0 }).eraYear, 1);
assert.throws(TypeError, () => date.with({ eraYear: 2 }));
assert.sameValue(date.withCalendar('iso8601').era, undefined);
