/*---
description: A plain time is written as it is, even if the formatter's zone skips it
features: [Temporal]
---*/
const format = new Intl.DateTimeFormat('en-GB', { timeZone: 'Europe/London', timeStyle: 'full' });
assert.sameValue(format.format(Temporal.PlainDateTime.from('2021-03-28T01:30')), '01:30:00');
assert.throws(TypeError, () => format.format(Temporal.PlainDate.from('2021-03-28')));
