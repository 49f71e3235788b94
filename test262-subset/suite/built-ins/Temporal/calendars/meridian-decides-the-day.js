/*---
description: A new moon near midnight starts the month a day later in Korea than in China
features: [Temporal]
---*/
const newYear = (calendar) => Temporal.PlainDate.from({ calendar, year: 1997, month: 1, day: 1 }).withCalendar('iso8601');
assert.sameValue(newYear('chinese').toString(), '1997-02-07');
assert.sameValue(newYear('dangi').toString(), '1997-02-08');
