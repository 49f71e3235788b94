/*---
description: Fractions of a second are cut off, also before the epoch
---*/
const options = { timeZone: 'UTC', second: 'numeric', fractionalSecondDigits: 2 };
assert.sameValue(new Intl.DateTimeFormat('en', options).format(-1), '59.99');
assert.sameValue(new Intl.DateTimeFormat('de', options).format(1059), '1,05');
