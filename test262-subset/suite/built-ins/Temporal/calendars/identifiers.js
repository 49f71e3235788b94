/*---
description: Aliases and case are resolved, and a calendar counts for equals() but not for compare()
features: [Temporal]
---*/
const date = new Temporal.PlainDate(2020, 1, 1, 'IslamicC');
assert.sameValue(date.calendarId, 'islamic-civil');
assert.sameValue(Temporal.PlainDate.compare(date, '2020-01-01'), 0);
assert(!date.equals('2020-01-01'));
assert.throws(RangeError, () => date.until('2020-01-01'));
assert.throws(RangeError, () => Temporal.PlainYearMonth.from('2020-01[u-ca=hebrew]'));
