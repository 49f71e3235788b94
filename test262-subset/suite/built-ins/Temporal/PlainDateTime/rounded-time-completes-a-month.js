/*---
description: A second that rounds up can carry all the way to years
features: [Temporal]
---*/
const start = Temporal.PlainDateTime.from('2020-01-01');
const options = { largestUnit: 'year', smallestUnit: 'minute', roundingMode: 'ceil' };
assert.sameValue(start.until('2020-12-31T23:59:01', options).toString(), 'P1Y');
assert.sameValue(start.until('2020-12-30T23:59:01', options).toString(), 'P11M30D');
