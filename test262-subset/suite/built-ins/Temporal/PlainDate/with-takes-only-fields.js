/*---
description: with() replaces the month in either form, and refuses dates and calendars
features: [Temporal]
---*/
const date = new Temporal.PlainDate(2021, 3, 31);
assert.sameValue(date.with({ month: 4 }).toString(), '2021-04-30');
assert.throws(TypeError, () => date.with(date));
assert.throws(TypeError, () => date.with({ day: 1, calendar: 'iso8601' }));
assert.throws(TypeError, () => date.with({ hour: 1 }));
