/*---
description: The constructor's day counts in comparisons, and from() of a string drops it
features: [Temporal]
---*/
const mid = new Temporal.PlainYearMonth(2020, 6, 'iso8601', 15);
assert.sameValue(mid.toString(), '2020-06');
assert.sameValue(mid.toString({ calendarName: 'always' }), '2020-06-15[u-ca=iso8601]');
assert.sameValue(Temporal.PlainYearMonth.compare(mid, '2020-06-20'), 1);
