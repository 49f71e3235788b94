/*---
description: An ISO date converts to the formatter's calendar, but an ISO month does not
features: [Temporal]
---*/
const date = Temporal.PlainDate.from('2020-05-23');
assert.sameValue(date.toLocaleString('en-US-u-ca-buddhist'), '5/23/2563 BE');
assert.throws(RangeError, () => date.toPlainYearMonth().toLocaleString('en-US'));
assert.throws(RangeError, () => date.withCalendar('hebrew').toLocaleString('en-US'));
