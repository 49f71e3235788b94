/*---
description: Dates before 1582 are Gregorian, and year 0 is 1 BC
---*/
const format = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', era: 'short' });
assert.sameValue(format.format(Date.parse('1582-10-10')), '10/10/1582 AD');
assert.sameValue(format.format(Date.parse('0000-02-29')), '2/29/1 BC');
